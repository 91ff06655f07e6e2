"""Compiles every module that has a .pxd file beside it, or none of them.

Compiled modules share C structs, so a build that stops halfway must ship no
extension at all. The same source then runs as plain Python.
"""

import os
import shutil
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src")
WORKERS = min(os.cpu_count() or 1, 8)

DIRECTIVES = {
    "language_level": 3,
    # Annotations are for mypy. C types come from the .pxd files alone.
    "annotation_typing": False,
    # None in place of a compiled object must raise, not crash.
    "nonecheck": True,
    "auto_pickle": False,
    # Plain C functions are smaller, and quicker to load and to call. They keep their signatures.
    "binding": False,
    "embedsignature": True,
    "embedsignature.format": "clinic",
}

# No fused multiply-add, so that compiled and plain builds agree to the last bit.
UNIX_FLAGS = ["-g0", "-ffp-contract=off", "-fno-math-errno", "-fno-plt", "-Wno-array-bounds"]
# The inner loops, and what every call passes through. -O2 takes 1.6 times as long to compile.
INNER_LOOPS = (
    "_kernel.schedule",
    "_kernel.handle",
    "_kernel.timing",
    "_tween.calls",
    "_tween.track",
    "_tween.tween",
    ".claim",
    ".channels",
    ".mixer",
    ".accessor",
    ".follow",
    ".trail",
    ".wobble",
    ".inertia",
    "._values",
    "._formulas",
    ".blend",
    ".cubic",
    ".store",
    ".rows",
    ".table",
)


def hot_modules():
    if os.environ.get("TWEENERY_PURE") == "1":
        return []
    return [
        Extension(
            ".".join(declarations.relative_to(SOURCE).with_suffix("").parts),
            [declarations.with_suffix(".py").as_posix()],
        )
        for declarations in sorted(SOURCE.rglob("*.pxd"))
    ]


class BuildAllOrNothing(build_ext):
    def run(self):
        extensions, inplace = self.extensions, self.inplace
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            for extension in extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            self.warn(f"installing tweenery as plain Python, which is slower: {error}")
            # pip hides the output of a build that succeeds, so the package has to say it.
            if not inplace:
                with Path(self.build_lib, "tweenery", "_build.py").open("a") as record:
                    record.write("FELL_BACK = True\n")

    def build_extensions(self):
        self.try_the_compiler()
        self.translate_to_c()
        self.parallel = self.parallel or WORKERS
        super().build_extensions()

    def try_the_compiler(self):
        """Fails in a moment, rather than after the slow translation."""
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        self.compiler.compile([str(probe)], output_dir=self.build_temp)

    def translate_to_c(self):
        from Cython.Build import cythonize

        translated = cythonize(
            self.extensions,
            build_dir="build/cython",
            include_path=[str(SOURCE)],
            compiler_directives=DIRECTIVES,
            nthreads=WORKERS,
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
            if self.compiler.compiler_type != "msvc":
                level = "-O2" if extension.name.endswith(INNER_LOOPS) else "-O1"
                extension.extra_compile_args = [level, *UNIX_FLAGS]


class FreshWheel(bdist_wheel):
    def run(self):
        # setuptools packs whatever an earlier build left, and an old extension hides its source.
        for folder in (self.get_finalized_command("build").build_lib, self.bdist_dir):
            shutil.rmtree(folder, ignore_errors=True)
        super().run()


# Cython's worker processes import this file again where they are not forked.
if __name__ == "__main__":
    setup(
        ext_modules=hot_modules(),
        cmdclass={"build_ext": BuildAllOrNothing, "bdist_wheel": FreshWheel},
    )

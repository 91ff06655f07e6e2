"""Writes the C declarations of compiled modules from their types, as mypy sees them.

    python tools/declare.py [--check] [--slow]

It rewrites each .pxd file under src that is empty or begins with HEADER. A member stays
invisible to Python unless some code can reach it only that way. --slow lists such places in
compiled code, where a typed variable would make a C access of them.
"""

import ast
import re
import sys
from collections import defaultdict
from pathlib import Path

from mypy import build, nodes, types
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

SOURCE = Path(__file__).parent.parent / "src"
HEADER = "# Written by tools/declare.py from the types of the .py file."

# Users see the members of these whose names have no underscore.
PUBLIC = {"Receipt", "Modifier", "Handle", "Playback", "Group", "FrameHook", "Stat", "Animator"}
# Plain Python may use all such members of these: a new kind of motion, a host or a test.
OPEN = {"Shape", "Space", "Runtime"}
OPEN_MEMBERS = {"start", "end", "home", "accessor", "kind", "space", "laps", "origin", "line"}
OPEN_MEMBERS |= {"form_of", "settle_line", "offset_of", "is_empty", "_runtime"}
# Integer fields that every tween has, and that need less than 64 bits.
NARROW = dict.fromkeys(["_life", "_phase", "_endings", "role", "_stage"], "unsigned char")
NARROW |= dict.fromkeys(["_index", "_seat", "_epoch", "_born"], "int")
# What every frame touches. They are laid side by side, to share cache lines.
HOT = {"_time", "_clock", "_since", "_since_residue", "_base", "_rate", "_calm_until", "_target"}
HOT |= {"_ease", "_track", "_origin", "_span", "attribute", "low", "span", "weight", "next"}
HOT |= {"_pace", "_lone_leaf", "_still_until"}
WEAKLY_HELD = {"Playback", "Group", "Stat", "Tweener", "Animator"}
# They form long chains, which must not be freed by recursion.
CHAINED = {"Playback", "Track"}

SCALARS = {"builtins.float": "double", "builtins.int": "long long", "builtins.bool": "bint"}
CONTAINERS = {f"builtins.{name}": name for name in ("list", "dict", "tuple", "frozenset")}
ERRORS = {"double": " except? -1", "long long": " except *", "bint": " except -1"}
CLOSURES = (ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom, ast.FunctionDef)
# What CPython also offers in C, for a fraction of the cost. Each is declared where it is used.
NATIVE = {
    "id": ['object id "PyLong_FromVoidPtr"(object)'],
    "CodeType": [
        "ctypedef class types.CodeType [object PyCodeObject, check_size ignore]:",
        "    cdef int co_argcount, co_kwonlyargcount, co_flags",
    ],
}
SIZES = {"bit": 1, "unsigned char": 1, "int": 4}


def place(node):
    if isinstance(node, ast.AST):
        return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
    return node.line, node.column, node.end_line, node.end_column


class Module:
    def __init__(self, checked, inferred):
        self.name, self.names = checked.fullname, checked.names
        self.tree = ast.parse(Path(checked.path).read_text("utf-8"))
        self.pxd = Path(checked.path).with_suffix(".pxd")
        self.is_compiled = self.pxd.exists()
        self.text = self.pxd.read_text("utf-8") if self.is_compiled else ""
        self.is_ours = self.is_compiled and (not self.text or self.text.startswith(HEADER))
        self.expressions = {place(each): each for each in get_subexpressions(checked)}
        self.inferred = inferred

    def type_of(self, node):
        return types.get_proper_type(self.inferred.get(self.expressions.get(place(node))))

    def functions(self):
        """Each function and method, with its class's TypeInfo or None."""
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef):
                yield None, node
            elif isinstance(node, ast.ClassDef):
                info = self.names[node.name].node
                yield from ((info, each) for each in node.body if isinstance(each, ast.FunctionDef))

    def imports(self):
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom) and node.module != "__future__":
                yield from ((node.module, each.name, each.asname) for each in node.names)


class Project:
    def __init__(self):
        options = Options()
        options.preserve_asts = options.export_types = options.ignore_missing_imports = True
        options.incremental = False
        options.follow_imports = "silent"
        options.no_site_packages = True
        options.python_executable = None
        result = build.build(create_source_list([str(SOURCE)], options), options)
        self.modules = {
            name: Module(checked, result.types)
            for name, checked in result.files.items()
            if name.startswith("tweenery") and checked.path.endswith(".py")
        }
        # The classes that a `Kind` describes, whose fields are all read and written by name.
        self.saved = {
            node.args[1].id
            for name, module in self.modules.items()
            for node in (ast.walk(module.tree) if name.startswith("tweenery._saving.") else ())
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Kind"
        } | {"Playback", "Layer", "Settings"}
        self.subclasses = defaultdict(list)
        self.imported = set()
        for module in self.modules.values():
            for node in ast.walk(module.tree):
                if isinstance(node, ast.ImportFrom):
                    self.imported |= {f"{node.module}.{each.name}" for each in node.names}
            for node in module.tree.body:
                if isinstance(node, ast.ClassDef):
                    info = module.names[node.name].node
                    for base in info.mro[1:]:
                        self.subclasses[base.fullname].append(info)
        # Members that Python reads or writes, as (root class or None, name).
        self.read, self.written, self.slow = set(), set(), []
        # Methods that are passed as values. Cython would wrap a C one anew each time.
        self.passed = set()
        for _ in range(2):  # The first round finds those, which changes what the second knows.
            self.slow.clear()
            for module in self.modules.values():
                self.find_dynamic_uses(module)

    # Types.

    def is_extension(self, info):
        module = self.modules.get(info.module_name)
        if module is None or not module.is_compiled or info.is_protocol:
            return False
        if not module.is_ours:
            return bool(re.search(rf"^cdef class {info.name}\b", module.text, re.M))
        return all(self.is_extension(base) for base in info.mro[1:-1])

    def class_of(self, kind):
        """The extension class behind a type, which may be optional."""
        kind = without_none(kind)
        if isinstance(kind, types.TypeVarType):
            kind = kind.upper_bound
        is_ours = isinstance(kind, types.Instance) and self.is_extension(kind.type)
        return kind.type if is_ours else None

    def c_type(self, kind, needed=None):
        kind = types.get_proper_type(kind)
        if isinstance(kind, types.Instance) and kind.type.fullname in SCALARS:
            return SCALARS[kind.type.fullname]
        if isinstance(kind, types.Instance) and kind.type.fullname == "types.CodeType":
            return "CodeType"
        if info := self.class_of(kind):
            if needed is not None:
                needed.add(info.fullname)
            return info.name
        kind = without_none(kind)
        if isinstance(kind, types.TupleType):
            kind = kind.partial_fallback
        is_instance = isinstance(kind, types.Instance)
        return CONTAINERS.get(kind.type.fullname, "object") if is_instance else "object"

    def variables(self, module, info, function):
        """The type of each parameter, and of each local that is only ever given its own type."""
        found, refused = {}, set()
        for node in ast.walk(function):
            if is_stored(node):
                variable = getattr(module.expressions.get(place(node)), "node", None)
                if isinstance(variable, nodes.Var) and variable.type is not None:
                    known = found.setdefault(node.id, variable.type)
                    if self.c_type(known) != self.c_type(variable.type):
                        refused.add(node.id)
            elif isinstance(node, ast.Global):
                refused.update(node.names)
        annotated = {
            node.target.id
            for node in ast.walk(function)
            if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name)
        }
        for node in ast.walk(function):
            if isinstance(node, (ast.Assign, ast.AugAssign)):
                for target in getattr(node, "targets", None) or [node.target]:
                    name = getattr(target, "id", None)
                    is_scalar = name in found and self.c_type(found[name]) in ERRORS
                    if is_scalar and isinstance(module.type_of(node.value), types.AnyType):
                        refused |= {name} - annotated
        found = {name: kind for name, kind in found.items() if name not in refused}
        signature = signature_of(module, info, function)
        return found, dict(zip(parameters(function), signature.arg_types, strict=False))

    # What Python must be able to reach.

    def static_class(self, module, node, scope):
        """The extension class that Cython knows an expression to have."""
        if isinstance(node, ast.Name):
            named = getattr(module.names.get(node.id), "node", None)
            if node.id not in scope and isinstance(named, nodes.TypeInfo):
                return named if self.is_extension(named) else None
            return self.class_of(scope.get(node.id, getattr(named, "type", None)))
        if isinstance(node, ast.Attribute):
            owner = self.static_class(module, node.value, scope)
            member = owner and owner.get(node.attr)
            return self.class_of(member.type) if member and is_field(member.node) else None
        if isinstance(node, ast.Call):
            owner = getattr(node.func, "value", None)
            if owner is None or self.static_class(module, owner, scope):
                return self.class_of(module.type_of(node))
        return None

    def scope_of(self, module, info, function):
        """A function that stays Python's has only `self`, and what Cython infers from C calls."""
        local, given = self.variables(module, info, function)
        if not self.stays_python(info, function):
            return {**local, **given}
        scope = {
            name: kind if name == "self" else None for name, kind in {**local, **given}.items()
        }
        stored = [node.id for node in ast.walk(function) if is_stored(node)]
        for node in function.body:
            name = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None)
            is_once = stored.count(name) == 1 and "__new__" not in ast.unparse(node)
            if is_once and self.static_class(module, node.value, scope):
                scope[name] = local.get(name)
        return scope

    def find_dynamic_uses(self, module):
        scopes = {}
        if module.is_compiled:
            for info, function in module.functions():
                scopes |= dict.fromkeys(ast.walk(function), self.scope_of(module, info, function))
        called = {node.func for node in ast.walk(module.tree) if isinstance(node, ast.Call)}
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Name) and node not in called:
                self.read.add((module.name, node.id))
            if not isinstance(node, ast.Attribute):
                continue
            static = module.is_compiled and self.static_class(
                module, node.value, scopes.get(node, {})
            )
            member = static and static.get(node.attr)
            if member and (is_field(member.node) or node in called):
                continue
            if member:
                self.passed.add((static.mro[-2].fullname, node.attr))
            kind = without_none(module.type_of(node.value))
            bases = kind.type.mro if isinstance(kind, types.Instance) else []
            info = next(filter(self.is_extension, bases), self.class_of(kind))
            if info or kind is None or isinstance(kind, (types.AnyType, types.UnionType)):
                key = (info and info.mro[-2].fullname, node.attr)
                (self.written if isinstance(node.ctx, ast.Store) else self.read).add(key)
                if module.is_ours and not member and (info or node.attr.startswith("_")):
                    self.slow.append(f"{module.name}:{node.lineno}: {ast.unparse(node)}")

    def is_used(self, uses, info, name):
        return (None, name) in uses or (info.mro[-2].fullname, name) in uses

    def is_open(self, info, name):
        is_listed = not name.startswith("_") and any(base.name in OPEN for base in info.mro)
        return is_listed or name in OPEN_MEMBERS

    def is_public(self, info, name=""):
        return not name.startswith("_") and any(base.name in PUBLIC for base in info.mro)

    # Declarations.

    def stays_python(self, info, function):
        arguments = function.args
        inner = [node for statement in function.body for node in ast.walk(statement)]
        return bool(
            function.decorator_list
            or function.name.endswith("_")
            or (arguments.vararg or arguments.kwarg or arguments.kwonlyargs)
            or any(isinstance(node, CLOSURES) for node in inner)
            or (info is not None and self.is_public(info, function.name))
            or (info is not None and self.is_used(self.passed, info, function.name))
        )

    def declare_function(self, module, info, function, needed):
        if self.stays_python(info, function):
            return []
        local, given = self.variables(module, info, function)
        marks, keyword = self.linkage(module, info, function.name)
        typed = {
            name: self.c_type(kind, needed) for name, kind in local.items() if name not in given
        }
        typed = [f"{name}={in_python(kind)}" for name, kind in typed.items() if kind != "object"]
        optional = parameters(function)[len(given) - len(function.args.defaults) :]
        words = [
            name
            if name == "self"
            else f"{self.c_type(kind, needed)} {name}" + "=*" * (name in optional)
            for name, kind in given.items()
        ]
        returned = self.first_signature(module, info, function).ret_type
        result = "void" if isinstance(returned, types.NoneType) else self.c_type(returned, needed)
        if typed:
            marks.append(f"@cython.locals({', '.join(typed)})")
        errors = " except *" if result == "void" else ERRORS.get(result, "")
        return [*marks, f"{keyword} {result} {function.name}({', '.join(words)}){errors}"]

    def first_signature(self, module, info, function):
        """An override is declared as what it overrides."""
        bases = [] if info is None else [base for base in info.mro if function.name in base.names]
        return (
            bases[-1].names[function.name].type if bases else signature_of(module, info, function)
        )

    def linkage(self, module, info, name):
        if info is None:
            is_reached = (
                f"{module.name}.{name}" in self.imported or (module.name, name) in self.read
            )
            return [], "cpdef" if is_reached or not name.startswith("_") else "cdef"
        first = [base for base in info.mro if name in base.names][-1]
        origin = self.modules[first.module_name]
        if not origin.is_ours:
            return [], "cpdef" if re.search(rf"cpdef .*\b{name}\(", origin.text) else "cdef"
        overriders = [each for each in self.subclasses[first.fullname] if name in each.names]
        is_overridden_in_python = not all(map(self.is_extension, overriders))
        if (
            self.is_used(self.read, first, name)
            or self.is_open(first, name)
            or is_overridden_in_python
        ):
            return [], "cpdef"
        return ["@cython.final"] * (not overriders and not self.is_final(info)), "cdef"

    def is_final(self, info):
        is_extensible = self.is_public(info) or any(base.name in OPEN for base in info.mro)
        # Cython takes an override in a final class for an override of a final method.
        return len(info.mro) == 2 and not self.subclasses[info.fullname] and not is_extensible

    def declare_fields(self, info, node, needed):
        # What the class's own body gives a value is an attribute of the class.
        given = [
            each
            for each in node.body
            if isinstance(each, (ast.Assign, ast.AnnAssign)) and each.value
        ]
        assigned = {each.id for line in given for each in ast.walk(line) if is_stored(each)}
        fields = []
        for name, member in info.names.items():
            is_inherited = any(name in base.names for base in info.mro[1:])
            if is_field(member.node) and not is_inherited and name not in assigned:
                kind = self.c_type(member.type, needed)
                kind = (
                    NARROW.get(name, kind) if kind == "long long" else kind.replace("bint", "bit")
                )
                access = ""
                is_written = self.is_used(self.written, info, name) or info.name in self.saved
                if is_written or self.is_open(info, name):
                    access = "public "
                elif self.is_used(self.read, info, name) or self.is_public(info, name):
                    access = "readonly "
                heat = 0 if name in HOT else 1 if kind in SIZES else 2
                # A handle's come last, next to those of its subclass.
                order = (-heat if info.name == "Handle" else heat, -SIZES.get(kind, 8))
                fields.append((order, f"cdef {access}{kind} {name}"))
        return [line for _, line in sorted(fields, key=lambda field: field[0])]

    def declare_class(self, module, node, needed):
        info = module.names[node.name].node
        base = info.mro[1] if len(info.mro) > 2 else None
        needed |= {base.fullname} if base else set()
        lines = ["@cython.final"] * self.is_final(info) + ["@cython.trashcan(True)"] * (
            info.name in CHAINED
        )
        body = self.declare_fields(info, node, needed)
        body += ["cdef object __weakref__"] * (info.name in WEAKLY_HELD)
        for function in node.body:
            if isinstance(function, ast.FunctionDef):
                body += self.declare_function(module, info, function, needed)
        title = f"cdef class {info.name}{f'({base.name})' if base else ''}:"
        return ["", *lines, title, *[f"    {line}" for line in body or ["pass"]]]

    def is_c_function(self, origin, name):
        module = self.modules.get(origin)
        if module is None or not module.is_compiled:
            return False
        if not module.is_ours:
            return bool(re.search(rf"^cpdef .*\b{name}\(", module.text, re.M))
        found = [each for info, each in module.functions() if info is None and each.name == name]
        return bool(found and self.declare_function(module, None, found[0], set()))

    def declare_globals(self, module, needed):
        """Those that no other module imports need no dictionary."""
        names = [alias or name for _, name, alias in module.imports()]
        for node in module.tree.body:
            if isinstance(node, (ast.Assign, ast.AnnAssign)):
                names += [each.id for each in ast.walk(node) if is_stored(each)]
        lines = []
        for name in names:
            variable = getattr(module.names.get(name), "node", None)
            if isinstance(variable, nodes.Var) and f"{module.name}.{name}" not in self.imported:
                lines.append(f"cdef {self.c_type(variable.type, needed)} {name}")
        return lines

    def declare(self, module):
        needed, lines = set(), []
        classes = [
            node
            for node in module.tree.body
            if isinstance(node, ast.ClassDef) and self.is_extension(module.names[node.name].node)
        ]
        for origin, name, alias in module.imports():
            named = module.names[alias or name].node
            is_class = isinstance(named, nodes.TypeInfo) and self.is_extension(named)
            if not alias and (is_class or self.is_c_function(origin, name)):
                needed.add(named.fullname)
        for node in classes:
            lines += self.declare_class(module, node, needed)
        lines += ["", *self.declare_globals(module, needed), ""]
        for info, function in module.functions():
            if info is None:
                lines += self.declare_function(module, None, function, needed)
        by_module = defaultdict(list)
        for fullname in sorted(needed):
            origin, _, name = fullname.rpartition(".")
            by_module[origin] += [name] * (origin != module.name)
        head = [HEADER, "cimport cython"]
        head += ["from libc cimport math"] * ("math" in module.names)
        head += [
            f"from {origin} cimport {', '.join(names)}"
            for origin, names in by_module.items()
            if names
        ]
        used = {node.id for node in ast.walk(module.tree) if isinstance(node, ast.Name)}
        native = [f"    {line}" for name in NATIVE if name in used for line in NATIVE[name]]
        head += ["", 'cdef extern from "Python.h":', *native] * bool(native)
        if any(" bit " in line for line in lines):
            head += ["", "cdef extern from *:", '    ctypedef bint bit "unsigned char"']
        head += ["", *[f"cdef class {node.name}{bases_of(node)}" for node in classes]] * (
            len(classes) > 1
        )
        return re.sub(r"\n{3,}", "\n\n", "\n".join(head + lines)).rstrip() + "\n"


def bases_of(node):
    return f"({node.bases[0].id})" if node.bases else ""


def in_python(c_type):
    return "cython.longlong" if c_type == "long long" else c_type


def parameters(function):
    return [each.arg for each in function.args.args]


def signature_of(module, info, function):
    member = (info or module).names[function.name]
    member = getattr(member.node, "items", [member.node])[0]
    return getattr(member, "func", member).type


def without_none(kind):
    kind = types.get_proper_type(kind)
    if isinstance(kind, types.UnionType):
        rest = [each for each in kind.items if not isinstance(each, types.NoneType)]
        return types.get_proper_type(rest[0]) if len(rest) == 1 else kind
    return kind


def is_stored(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def is_field(node):
    return isinstance(node, nodes.Var) and not node.is_property


def main():
    project = Project()
    stale = []
    for module in project.modules.values():
        if module.is_ours and (text := project.declare(module)) != module.text:
            stale.append(str(module.pxd.relative_to(SOURCE.parent)))
            if "--check" not in sys.argv:
                module.pxd.write_text(text, "utf-8")
    if "--slow" in sys.argv:
        print(*project.slow, sep="\n")
    if stale and "--check" in sys.argv:
        return f"out of date, so run tools/declare.py: {', '.join(stale)}"
    return None


sys.exit(main())

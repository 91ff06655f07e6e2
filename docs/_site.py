"""MkDocs hooks. Links are written to work in the repository, and are moved here for the site."""

import re
from pathlib import Path

from mkdocs.structure.files import File

ROOT = Path(__file__).parent.parent
PAGES = {"index.md": "README.md", "CHANGELOG.md": "CHANGELOG.md"}
ATTACHMENTS = ("LICENSE", "examples/**/*.py", "examples/*.toml", "benchmarks/*.py")
GROUP = re.compile(r"^### (.+)\n\n((?:\|.*\n)+)", re.MULTILINE)
ROW = re.compile(r"^\| \[(.+?)\]\((?:docs/)?(.+?\.md)\)", re.MULTILINE)


def on_config(config):
    readme = (ROOT / "README.md").read_text("utf-8")
    config.nav = [{"Home": "index.md"}]
    for heading, table in GROUP.findall(readme):
        config.nav.append({heading: [{title: page} for title, page in ROW.findall(table)]})


def on_files(files, config):
    sources = {uri: ROOT / name for uri, name in PAGES.items()}
    for pattern in ATTACHMENTS:
        sources |= {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob(pattern)}
    for uri, path in sources.items():
        files.append(File.generated(config, uri, abs_src_path=str(path)))


def on_page_markdown(markdown, page, **_):
    if page.file.src_uri in PAGES:
        return markdown.replace("](docs/", "](").replace('src="docs/', 'src="')
    return markdown.replace("](../README.md", "](index.md").replace("](../", "](")

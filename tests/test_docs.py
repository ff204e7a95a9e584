"""What the docs point at exists: pages, headings, source files, modules and commands."""

import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
from typer.main import get_command

from rookhouse.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = [
    "/" + path.relative_to(ROOT).as_posix()
    for folder in ("src", "tests", "benchmarks", "examples", "docs", "deploy", ".ci", ".github")
    for path in (ROOT / folder).rglob("*")
] + ["/" + path.name for path in ROOT.iterdir()]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / unquote(name)).resolve() if name else page, anchor


def commands(page, program):
    """The words after each use of a program, in a block or between backticks."""
    found = re.findall(rf"(?:^|`|[$|] ){program} ([^`>\n]*)", page.read_text("utf-8"), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in found]


def exists(*endings):
    return any(source.endswith(endings) for source in SOURCES)


@every_page
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


@every_page
def test_named_source_files_and_folders_exist(page):
    folders = "tests|benchmarks|examples|kernel|bots|engine|rules|tables|web|js|training|protocol"
    names = re.findall(rf"`([\w./-]+\.(?:py|js|css)|(?:{folders})/[\w./-]+)`", prose(page))
    assert [name for name in names if not exists("/" + name.rstrip("/"))] == []


@every_page
def test_named_modules_exist(page):
    names = re.findall(
        r"(?:python -m|from) ((?:rookhouse|benchmarks)[\w.]*)", page.read_text("utf-8")
    )
    paths = ["/" + name.replace(".", "/") for name in names]
    assert [path for path in paths if not exists(f"{path}.py", f"{path}/__init__.py")] == []


def test_pages_named_in_the_source_exist():
    for source in SOURCES:
        if source.startswith("/src") and source.endswith((".py", ".js", ".toml")):
            for name in re.findall(r"docs/[\w/-]+\.md", (ROOT / source[1:]).read_text("utf-8")):
                assert (ROOT / name).exists(), source


@every_page
def test_commands_and_their_options_exist(page):
    for words in commands(page, r"(?:rookhouse|python start\.py(?! test))"):
        command = top = get_command(app)
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        assert command is not top or words[0].startswith("-"), words
        known = {"--help"}.union(*(each.opts + each.secondary_opts for each in command.params))
        assert {word.split("=")[0] for word in words if word.startswith("--")} <= known, words


@every_page
def test_benchmarks_have_the_named_options(page):
    for name, *words in commands(page, "python(?: -m)?(?= benchmarks)"):
        source = (ROOT / "benchmarks" / f"{re.split('[./]', name)[1]}.py").read_text("utf-8")
        assert [word for word in words if word[:2] == "--" and f'"{word}"' not in source] == []

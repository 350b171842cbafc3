"""The docs' links lead somewhere, and the pages about the code name only what is there."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
APPS = ["apocalypse", "sheets", "campaigns", "moves"]
SOURCE_FOLDERS = [*APPS, "templates", "static", "tests", "docs", ".ci"]
SOURCE_SUFFIXES = (".py", ".js", ".css", ".jinja", ".toml", ".txt", ".md")
# Any app may have these, so the map leaves them out.
NOT_SUBJECTS = {"migrations", "models", "templatetags", "upgrades"}

CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)
WORD = re.compile(r"[\w./<>-]+")
# As in `to_format_N.py` or `moves/data/<edition>/`.
PLACEHOLDER = re.compile(r"<\w+>|[A-Z]+")

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOCAL_LINK = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def is_source_path(word):
    is_route_or_installed = word.startswith(("/", ".venv/"))
    if is_route_or_installed:
        return False
    return word.endswith(("/", *SOURCE_SUFFIXES)) or word.startswith(".ci/")


def paths_named_in(text):
    words = [word for code in CODE.findall(text) for word in WORD.findall(code)]
    return {word for word in words if is_source_path(word)}


def exists(path):
    """A path may leave out the folders that its sentence makes plain, as in "the subject's `events.py`"."""
    pattern = PLACEHOLDER.sub("*", path)
    if any(ROOT.glob(pattern)):
        return True
    top_folder = path.partition("/")[0]
    if top_folder in SOURCE_FOLDERS:
        return False
    return any(any((ROOT / folder).rglob(pattern)) for folder in SOURCE_FOLDERS)


def missing_paths(text):
    return {path for path in paths_named_in(text) if not exists(path)}


def folders_on_the_map(app):
    the_map = read("architecture.md").split("```")[1]
    # An app's name starts a line, and its folders are indented beneath it.
    section = re.search(rf"^{app}/.*\n((?: .*\n)+)", the_map, re.MULTILINE)
    return set(re.findall(r"(\w+)/", section[1]))


def subject_folders(app):
    sources = [*(ROOT / app).glob("*/**/*.py"), *(ROOT / app).glob("*/**/*.toml")]
    return {source.relative_to(ROOT / app).parts[0] for source in sources} - NOT_SUBJECTS


def anchors_in(page):
    headings = HEADING.findall(page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in LOCAL_LINK.findall(page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert anchor in anchors_in(target)


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    listed = readme.read_text(encoding="utf-8")
    assert [page.name for page in pages if f"(docs/{page.name})" not in listed] == []


@pytest.mark.parametrize("page", ["architecture.md", "contributing.md", "extending.md"])
def test_every_path_that_a_page_names_exists(page):
    assert paths_named_in(read(page))
    assert missing_paths(read(page)) == set()


def test_a_wrong_path_would_be_found():
    text = "`sheets/models.py`, `sheets/ballots.py`, `undo_rules.py`, `nowhere.py`, `moves/data/<edition>/`, `/join/`"
    assert missing_paths(text) == {"sheets/ballots.py", "nowhere.py"}


@pytest.mark.parametrize("app", APPS)
def test_the_map_lists_each_subject_under_its_app(app):
    assert folders_on_the_map(app) == subject_folders(app)

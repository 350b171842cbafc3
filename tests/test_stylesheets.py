"""Class names can't collide: each belongs to the one stylesheet whose name it carries."""

import re
from pathlib import Path

import pytest

CSS = Path(__file__).parent.parent / "static" / "css"
PAGES = sorted((CSS / "pages").glob("*.css"))
COMPONENTS = sorted(set(CSS.rglob("*.css")) - set(PAGES))
# Their classes, such as `row` and `primary`, are for use anywhere.
GENERAL = {"helpers", "button"}
# They rearrange a whole screen for printing, so they style other files' classes.
PRINT_OVERRIDES = {"paper", "printed-reference"}

CLASS = re.compile(r"\.([a-z][\w-]*)")


def selectors_in(stylesheet):
    without_comments = re.sub(r"/\*.*?\*/", "", stylesheet, flags=re.DOTALL)
    rule_heads = [head.strip() for head in re.findall(r"([^{};]+)\{", without_comments)]
    return [selector.strip() for head in rule_heads if not head.startswith("@") for selector in head.split(",\n")]


def modifiers_in(selector):
    """Classes that are joined to another, as `on` is in `.chip.on` and in `.chip:is(.on, .off)`."""
    joined = re.findall(r"\.[a-z][\w-]*((?:\.[a-z][\w-]*)+|:(?:is|not)\([^)]*\))", selector)
    return set(CLASS.findall(" ".join(joined)))


def owner_of(class_name, file_names):
    """The longest name wins, so `field-note` belongs to field-note.css and not to field.css."""
    carried = [name for name in file_names if class_name == name or class_name.startswith(f"{name}-")]
    return max(carried, key=len, default=None)


def faults_in(stylesheets):
    """Takes the text of each stylesheet, by its name."""
    general_selectors = [selector for name in GENERAL for selector in selectors_in(stylesheets.get(name, ""))]
    general_classes = set(CLASS.findall(" ".join(general_selectors)))
    faults = []
    for name, text in stylesheets.items():
        if name in GENERAL:
            continue
        for selector in selectors_in(text):
            classes = set(CLASS.findall(selector))
            for class_name in sorted(classes - general_classes - modifiers_in(selector)):
                if owner_of(class_name, stylesheets) is None:
                    faults.append(f"{name}.css: .{class_name} doesn't carry its file's name")
            styled = CLASS.findall(re.sub(r":(?:not|has)\([^)]*\)", "", selector))
            owners = {owner_of(class_name, stylesheets) for class_name in classes}
            if styled and name not in owners and name not in PRINT_OVERRIDES:
                faults.append(f"{name}.css: `{selector}` has no class of its own file")
    for class_name in sorted(general_classes):
        owner = owner_of(class_name, stylesheets)
        if owner and owner not in GENERAL:
            faults.append(f"{owner}.css: .{class_name} is also a general class")
    return faults


def test_every_class_belongs_to_one_stylesheet():
    assert faults_in({path.stem: path.read_text(encoding="utf-8") for path in COMPONENTS}) == []


@pytest.mark.parametrize(
    ("stylesheets", "fault"),
    [
        ({"card": ".card .title {}"}, "card.css: .title doesn't carry its file's name"),
        ({"card": ".card.open {} .card .open {}"}, "card.css: .open doesn't carry its file's name"),
        ({"card": ".card {}", "dock": ".card {}"}, "dock.css: `.card` has no class of its own file"),
        ({"row": ".row {}", "helpers": ".row {}"}, "row.css: .row is also a general class"),
    ],
)
def test_a_class_that_could_collide_is_found(stylesheets, fault):
    assert faults_in(stylesheets) == [fault]


def restyles_everything(selector):
    """Whether a :has() on an ancestor or a sibling leads to a subject with no tag, class, id or attribute.

    Chromium pools the subjects of all such rules. With one that could be any element, it restyles all that is inside
    each :has() anchor whenever anything there changes.
    """
    while "(" in selector:
        selector = re.sub(r"\([^()]*\)", "", selector)
    *context, subject = re.split(r"[\s>+~]+", selector)
    return ":has" in " ".join(context) and re.fullmatch(r"\*?(?!:is|:where)(:[\w:-]+)?", subject) is not None


def test_no_rule_makes_a_small_change_restyle_the_whole_page():
    assert restyles_everything("body:has(> .copy) > :not(.copy)")
    assert restyles_everything(".card:has(> .undo) .body > *")
    selectors = [selector for path in COMPONENTS for selector in selectors_in(path.read_text(encoding="utf-8"))]
    assert list(filter(restyles_everything, selectors)) == []


def test_no_two_stylesheets_share_a_name():
    assert len({path.stem for path in COMPONENTS}) == len(COMPONENTS)


def test_pages_import_every_stylesheet():
    """Only what a page imports is served. The pattern also holds each to one folder deep, which url() relies on."""
    imported = {
        CSS / path
        for page in PAGES
        for path in re.findall(r'@import "\.\./(\w+/[\w-]+\.css)";', page.read_text(encoding="utf-8"))
    }
    assert imported == set(COMPONENTS)


def test_each_theme_has_every_colour_and_the_two_dark_lists_agree():
    theme = (CSS / "base" / "theme.css").read_text(encoding="utf-8")
    blocks = re.findall(r"color-scheme: \w+;([^}]*)", theme)
    light, chosen_dark, system_dark = [dict(re.findall(r"(--[\w-]+): (#\w+);", block)) for block in blocks]
    assert chosen_dark == system_dark
    assert light.keys() == chosen_dark.keys()

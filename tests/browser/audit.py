"""WCAG 2.2 AA as axe-core checks it, in both themes, and nothing that scrolls sideways."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
# Only these can differ between themes.
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
RUN = """async ([context, runOnly]) => {
  document.getAnimations().forEach((animation) => animation.finish());
  const { violations } = await axe.run(context, { runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => `${box.tagName} scrolls sideways`)"""


def faults(page, within="html", without=()):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(SIDEWAYS)
    for theme, rules in (("dark", WCAG), ("light", COLOURS)):
        page.emulate_media(color_scheme=theme)
        found += [
            f"{theme}: {each}" for each in page.evaluate(RUN, [{"include": [within], "exclude": list(without)}, rules])
        ]
    return found

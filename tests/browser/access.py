"""What every screen must pass: axe's rules for WCAG 2.2 AA, and no sideways scrolling."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    report = page.evaluate(
        "tags => axe.run({runOnly: tags, resultTypes: ['violations'], iframes: false})", TAGS
    )
    found = [
        (rule["id"], node["html"][:160], node["failureSummary"])
        for rule in report["violations"]
        for node in rule["nodes"]
    ]
    assert not found, found
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "The page scrolls sideways."

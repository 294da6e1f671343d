"""The lesson says only what the table shows, and asks only for what can be pressed."""

import re

from playwright.sync_api import expect

from tests.browser.bruxelles_player import SMALL_PHONE, follow_marks, hurry, phase, texts_in
from tests.browser.pages import photograph
from worldsfair.bruxelles.coach.wording import MOVES

WATCH = re.compile("Watch the table|Regardez la table")
HAS_HAPPENED = {
    "artwork": ["Apprentice builds Hôtel Tassel with Brick + Wood, for 1 VP"],
    "columns": ["Apprentice wins column B with 3", "Apprentice’s Architecture rises"],
    "arms": ["Coat of arms B1–C2: Apprentice scores 2 VP"],
    "noble": ["Round 2 begins"],
    "pass_second": ["Léonie passes and takes 3 BEF"],
    "second_count": ["Apprentice’s Nobility rises", "Apprentice scores 2 VP", "Léonie sends a 1/3 to prison"],
    "jail": ["Apprentice has the most cards in Brussels"],
    "last_round": ["Round 4 begins"],
    "final": ["12 VP for 2 Houses at 6 each", "Apprentice scores 4 VP for different Houses in column B"],
    "end": ["Apprentice wins with 25 VP"],
}
"""By text: what the log must have told since the learner last moved."""

NOTE_WHAT_IS_SAID_DURING_A_COUNT = """new MutationObserver(() => requestAnimationFrame(() => {
    if (document.querySelector("[data-phase^=count-]"))
        saidDuringACount(document.querySelector(".lesson p").textContent);
})).observe(document, { subtree: true, childList: true, characterData: true })"""
IS_UNDER_A_FINGER = """thing => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def tap_without_scrolling(thing):
    assert thing.is_enabled()
    thing.page.wait_for_function(IS_UNDER_A_FINGER, arg=thing.element_handle())
    thing.tap()


def lines_of(page):
    return [
        re.sub("[\u2068\u2069]", "", line).replace("\xa0", " ")
        for line in page.locator(".log-chat-lines > *").all_inner_texts()
    ]


def steps(page, texts):
    """Each text's key and the move that it asks for, once the lesson waits for the learner."""
    keys = {text: key.rpartition(".")[2] for key, text in texts.items() if ".lesson." in key}
    banner = page.locator(".lesson")
    waiting = page.locator(".lesson[data-due], .lesson .primary")
    while True:
        waiting.or_(page.locator("[data-does=skip]")).first.wait_for()
        if not waiting.count():
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            hurry(page, "skip")
            continue
        yield keys[banner.locator("p").text_content()], banner.get_attribute("data-due")


def follow_the_lesson(device, server, language, check):
    page, texts, made, said = (
        device("about:blank", locale=language, **SMALL_PHONE),
        texts_in(language),
        [],
        set(),
    )
    page.expose_function("saidDuringACount", lambda text: said.add(text))
    page.add_init_script(NOTE_WHAT_IS_SAID_DURING_A_COUNT)
    page.goto(f"{server.url}/learn/bruxelles")
    read = []
    for key, move in steps(page, texts):
        read.append(key)
        photograph(page, f"bruxelles-lesson-{language}-{len(read):02}-{key}")
        check(page, key)
        if move:
            if move.startswith("place"):
                assert move.split()[1].upper() in texts[f"bruxelles.lesson.{key}"]
            expect(page.locator("[aria-disabled] > .bx-mark")).to_have_count(0)
            follow_marks(page, tap_without_scrolling)
            made.append(move)
        elif key == "end":
            break
        else:
            tap_without_scrolling(page.locator(".lesson .primary"))
    assert said and all(WATCH.match(text) for text in said), said
    assert len(read) == len(set(read)) == sum(".lesson." in key for key in texts) - len(("learner", "rival"))
    return page, made


def test_the_lesson_speaks_of_what_has_happened_and_teaches_every_move(server, device):
    def has_happened(page, key):
        lines = lines_of(page)
        own = [
            at for at, line in enumerate(lines) if re.match(r"Apprentice (takes .* from|builds|passes)", line)
        ]
        since = " ".join(lines[max(own, default=0) :])
        assert [fact for fact in HAS_HAPPENED.get(key, []) if fact not in since] == [], (key, since)
        assert (phase(page) == "counted") == (key in ("columns", "arms", "second_count"))

    page, made = follow_the_lesson(device, server, "en", has_happened)
    assert {move.split()[0] for move in made} == {verb.split()[0] for verb in MOVES} - {"dismiss", "skip"}
    assert {move.split()[1] for move in made if move.startswith("visit")} == {"exchange", "hall", "park"}
    taken = {"Brick + Wood", "Hôtel Tassel", "Red Artwork", "Émile Vandervelde", "Expo", "Money"}
    assert taken <= set(re.findall("Apprentice takes (.+?) from", "\n".join(lines_of(page))))


def test_a_reload_at_any_step_of_the_lesson_shows_the_same_text_and_table(server, device):
    def reload(page, _):
        text, table = page.locator(".lesson p").text_content(), page.locator(".bx-table")
        before = {name: table.get_attribute(name) for name in ("data-phase", "data-shown")}
        page.reload()
        expect(page.locator(".lesson p")).to_have_text(text)
        for name, value in before.items():
            expect(table).to_have_attribute(name, value)

    follow_the_lesson(device, server, "fr", reload)

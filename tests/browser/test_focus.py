"""By keyboard, the focus is never lost."""

from playwright.sync_api import expect

from tests.browser.pages import TITLES, button
from tests.servers import until

HELD = "() => !document.activeElement.matches('body, :disabled')"


def press(control, goes=True):
    control.press("Enter")
    if goes:
        expect(control.and_(control.page.locator(":enabled"))).to_be_hidden()
    control.page.wait_for_function(HELD)


def test_each_control_around_the_table_leaves_the_focus_somewhere(server, device):
    table = server.table("bruxelles", ["open"] * 3, sit=False, options={"first": 1})
    table.sit("Ada")
    page = device(f"{server.url}/t/{table.id}#invite={table.invite}")
    page.get_by_label("Your name").fill("Bertrand")
    press(button(page, "Take a seat"))
    until(lambda: table.post("/start", 0).is_success)
    press(button(page, "Table"), goes=False)
    press(button(page, "Take over as host"))
    press(button(page, "Open the seat"), goes=False)
    press(button(page.get_by_role("dialog", name="Are you sure?"), "Open the seat"))
    press(button(page, "Let a bot play for now"))
    press(button(page, "Close"))
    press(button(page, "Take the seat back"))

    page.get_by_role("link", name="Home").click()
    press(button(page, "Bertrand"), goes=False)
    press(button(page, "Show my link"))
    press(button(page, "Close"))
    press(button(page.get_by_role("region", name=TITLES["paris"]), "Rules"), goes=False)
    press(button(page, "Close"))

    page.goto(f"{server.url}/learn/paris")
    press(button(page, "Next"), goes=False)
    press(button(page, "Start again"))

from playwright.sync_api import expect

from tests.browser.people import PHONE, field, live, log, press


def download(page, link, path):
    with page.expect_download() as coming:
        page.get_by_role("link", name=link).click()
    coming.value.save_as(path)
    return path


def test_a_table_is_downloaded_deleted_and_restored_and_a_character_moves_house(room, tmp_path):
    mc = room.start_table()
    ann = room.join_by_typing("Ann", "Vesper", PHONE, playbook="Angel")
    press(ann, "Edit numbers")
    vesper = download(ann, "Download character", tmp_path / "vesper.json")

    for name in ("Menu", "Table settings", "Delete this table"):
        press(mc, name)
    table = download(mc, "Download it first", tmp_path / "table.json")
    mc.get_by_label("Type the table’s name").fill("The Salt Flats")
    # The answer comes only after the socket has closed.
    mc.route("**/delete/", lambda route: route.fulfill(response=(route.fetch(), mc.wait_for_timeout(500))[0]))
    press(mc, "Delete the table")
    expect(ann.get_by_role("heading", name="Nothing here for you")).to_be_visible()

    expect(mc.get_by_text("The table is deleted")).to_be_visible()
    mc.get_by_role("link", name="Restore a table from a file").click()
    mc.get_by_label("The table’s file").set_input_files(vesper)
    press(mc, "Restore the table")
    expect(mc.get_by_role("alert")).to_contain_text("holds one character")
    expect(mc.get_by_text("Restoring…")).to_be_hidden()
    mc.get_by_label("The table’s file").set_input_files(table)
    # The first press goes nowhere, so that the page can be seen as it is while it waits.
    mc.evaluate("addEventListener('submit', (event) => event.preventDefault(), { once: true })")
    mc.get_by_role("button", name="Restore the table").click()
    expect(mc.get_by_text("Restoring…")).to_be_visible()
    mc.goto(mc.url)
    mc.get_by_label("The table’s file").set_input_files(table)
    press(mc, "Restore the table")
    expect(log(live(mc))).to_contain_text("restores the table")
    expect(mc.get_by_role("link", name="Vesper").first).to_be_visible()

    for name in ("Manage Ann", "Reissue their link", "Yes, do it"):
        press(mc, name)
    ann.goto(mc.locator("dialog[open] input[readonly]").input_value())
    expect(field(live(ann), "Name")).to_have_value("Vesper")

    elsewhere = room.start_table("Elsewhere")
    bo = room.sit("Bo", PHONE)
    bo.get_by_role("main").get_by_text("Already have one?").click()
    for _ in range(2):
        with bo.expect_response("**/bring/"):
            bo.get_by_label("Bring one from a file").first.set_input_files(table)
        expect(bo.get_by_role("alert")).to_contain_text("holds a whole table")
        expect(bo.get_by_label("Bring one from a file").first).to_have_value("")
    bo.get_by_label("Bring one from a file").first.set_input_files(vesper)
    expect(field(bo, "Name")).to_have_value("Vesper")
    expect(log(elsewhere)).to_contain_text("brings Vesper from The Salt Flats")

    elsewhere.get_by_label("Bring one from a file").set_input_files(vesper)
    expect(bo.locator(".tile", has_text="Unclaimed Angel")).to_have_count(1)

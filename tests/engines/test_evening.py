"""A short evening in each engine, with the MC on a laptop and Ann on a phone."""

import json

from PIL import Image

from tests.engines.script_errors import FAULTY_URL
from tests.engines.waiting import wait_until

LOG = "[role=log]"


def start_the_table(mc, server):
    mc.driver.get(server.url)
    mc.type_over("Table name", "The Salt Flats")
    mc.press("Start the table")
    mc.is_live_at("/t/")
    return mc.value_of("Invite link")


def join(ann, mc, invite):
    ann.driver.get(invite)
    assert ann.run("return innerWidth") == 360
    ann.type_over("Your name", "Ann\n")
    ann.is_live_at("/t/")
    ann.press("Make a character")
    ann.is_live_at("/c/")
    ann.press("type it in")
    ann.is_live_at("/type-in/")
    ann.type_over("Name", "Vesper")
    ann.pick("Playbook", "Angel")
    ann.press("Open the sheet")
    ann.sees_no_dialog()
    mc.sees("Angel", within="main")
    mc.press("Vesper")
    mc.is_live_at("/c/")
    mc.press("Edit numbers")


def type_numbers(ann, mc):
    for typed, meant in [("12", "12"), ("－３", "-3")]:
        ann.type_over("Barter", typed)
        ann.tap_done()
        mc.sees_value("Barter", meant)


def download_the_character(ann):
    ann.press("Download character")
    file = ann.downloaded("*.json")
    assert "Vesper" in str(json.loads(file.read_bytes()))
    ann.press("Edit numbers")


def roll(ann, mc):
    ann.press("Roll Sharp")
    for person in (ann, mc):
        person.sees("Sharp", within=f"{LOG} .card")
    assert mc.run("return document.querySelectorAll('[role=log] .card').length") == 1


def take_harm(ann, mc):
    ann.press("Take harm")
    ann.type_over("Amount of harm", "2")
    ann.tap_done()
    ann.sees("2 harm, to 6:00", within="dialog[open]")
    ann.press("Take it")
    ann.sees_no_dialog()
    mc.sees("Vesper suffers 2 harm, now 6:00", within=LOG)


def type_through_a_push(ann, mc):
    ann.type_over("Notes", "Owes a pump\nNeeds")
    mc.press("Harm 9:00")
    ann.sees("9:00", within=".harm-hour")
    ann.type(" water")
    mc.sees_value("Notes", "Owes a pump\nNeeds water")


def lose_the_server(ann, mc, server):
    server.kill()
    ann.sees("Offline", within="#line")
    ann.type(" and shade")
    ann.sees("1 change not saved")
    server.start()
    mc.sees_value("Notes", "Owes a pump\nNeeds water and shade")
    mc.type_over("Message", "Still there?\n")
    ann.sees("Still there?", within=LOG)
    ann.sees("Live", within="#line")


def upload_a_portrait(ann, mc, folder):
    portrait = folder / "vesper.png"
    Image.new("RGB", (300, 300), "firebrick").save(portrait)
    ann.upload("Portrait", portrait)
    is_drawn = "return document.querySelector('main img')?.naturalWidth > 0"
    wait_until(lambda: mc.run(is_drawn), "the portrait to reach the MC")


def test_an_evening(server, laptop, phone, tmp_path):
    mc, ann = laptop, phone
    invite = start_the_table(mc, server)
    join(ann, mc, invite)
    type_numbers(ann, mc)
    download_the_character(ann)
    roll(ann, mc)
    take_harm(ann, mc)
    type_through_a_push(ann, mc)
    lose_the_server(ann, mc, server)
    assert ann.overflow() == 0

    ann.driver.refresh()
    ann.is_live_at("/c/")
    ann.sees_value("Notes", "Owes a pump\nNeeds water and shade")
    upload_a_portrait(ann, mc, tmp_path)


def test_script_errors_are_noticed(server, phone):
    phone.driver.get(server.url)
    phone.run(f"document.head.appendChild(document.createElement('script')).src = '{FAULTY_URL}'")
    wait_until(lambda: len(phone.script_errors()) == 2, "a rejection and an exception")
    phone.run("sessionStorage.clear()")

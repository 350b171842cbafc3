from lxml import html


def test_any_number_of_marks_is_one_choice_and_earns_nothing(group):
    ann = group.ann
    setting = ann.does("set-marks", ann.character, "cool", value=3, was=0)
    assert (ann.character.marks["cool"], ann.character.xp) == (3, 0)
    [menu] = html.fromstring(ann.get("play").text).xpath("//select[@aria-label='Marks on Cool']")
    assert (menu.value_options, menu.value) == (["0", "1", "2", "3"], "3")
    assert "from 0 to 3" in ann.is_refused("set-marks", ann.character, "cool", value=4)
    ann.undoes(setting)
    assert not ann.character.marks.get("cool")


def test_marks_set_offline_do_not_overwrite_a_later_rolls(group):
    ann = group.ann
    ann.rolls("cool", 3, 3)
    assert ann.post("set-marks", ann.character, "cool", value=3, was=0).status_code == 409
    assert ann.character.marks["cool"] == 1


def test_a_page_from_before_the_menu_still_marks_with_its_button(group):
    """That button sent only the next count."""
    ann = group.ann
    ann.rolls("cool", 3, 3)
    assert ann.url("set-marks", ann.character, "cool").endswith(f"/{ann.character.id}/marks/cool/")
    ann.does("set-marks", ann.character, "cool", value=2)
    assert ann.character.marks["cool"] == 2

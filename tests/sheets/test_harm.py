def test_taking_harm_takes_off_armor_and_shows_the_working(group):
    ann = group.ann
    group.set(ann.character, armor=1)
    assert "3-harm, less 1-armor" in ann.get("ask-harm", ann.character, amount=3).text
    ann.does("take-harm", ann.character, amount=3)
    assert "Vesper suffers 2 harm, now 6:00 3-harm, less 1-armor" in group.bo.page.text


def test_ap_ignores_armor(group):
    group.set(group.ann.character, armor=2)
    group.ann.does("take-harm", group.ann.character, amount=2, ap=1)
    assert group.ann.character.harm == 2


def test_armor_never_heals(group):
    group.set(group.ann.character, armor=3, harm=2)
    group.ann.does("take-harm", group.ann.character, amount=1)
    assert group.ann.character.harm == 2


def test_fresh_harm_clears_stabilized(group):
    ann = group.ann
    ann.does("set-number", ann.character, "harm", value=4)
    ann.does("stabilize", ann.character, on=1)
    ann.does("take-harm", ann.character, amount=0)
    assert ann.character.stabilized
    ann.does("take-harm", ann.character, amount=1)
    assert not ann.character.stabilized


def test_nine_oclock_worsens_in_the_first_edition_only(group, first_edition):
    for table in (group, first_edition):
        table.ann.does("set-number", table.ann.character, "harm", value=3)
    assert "Needs medical care" in group.ann.page.text
    assert "Gets worse until stabilized" in first_edition.ann.page.text

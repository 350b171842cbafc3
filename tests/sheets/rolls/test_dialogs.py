from lxml import html


def opened(person, route, *arguments, **query):
    response = person.get(route, *arguments, **query)
    assert response.status_code == 200
    return html.fromstring(response.content.decode())


def test_the_amount_of_an_amendment_is_sent_only_with_its_form(group):
    roll = group.ann.rolls("confront", 6, 6, target=group.bo.character)

    [amount] = opened(group.mc, "card", roll).xpath("//input[@name='amount']")

    senders = amount.xpath("ancestor-or-self::*/@hx-post")
    assert senders == [group.mc.url("amend", roll)]


def test_a_move_that_is_used_up_has_no_form_until_the_mc_allows_another(group):
    ann = group.ann
    ann.gains("bonefeel")
    ann.rolls("bonefeel")
    assert not opened(ann, "move", "bonefeel").forms

    group.mc.does("ask-for-move", ann.character, "bonefeel")

    dialog = opened(ann, "move", "bonefeel")
    assert "Vesper has made this move this session. The MC has allowed another." in dialog.text_content()
    assert len(dialog.forms) == 1


def test_with_no_character_the_finder_lists_the_basic_moves_first(group):
    found = group.mc.get("find-move").text
    assert found.index("Act under fire") < found.index("Wage war")

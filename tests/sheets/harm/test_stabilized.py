import pytest

from tests.support.group import words_in


@pytest.mark.parametrize("harm", [0, 1, 3, 4, 6])
def test_it_can_be_set_at_any_hour_and_everyone_sees_it(group, harm):
    ann, vesper = group.ann, group.ann.character
    ann.does("set-number", vesper, "harm", value=harm)
    assert ann.url("stabilize", vesper) in ann.get("play").text
    assert "Stable" not in words_in(group.bo.get("sheet", vesper))
    ann.does("stabilize", vesper, on=1)
    assert "✓ Stable" in words_in(ann.get("play"))
    assert "Stable" in words_in(group.bo.get("sheet", vesper))


def test_it_outlasts_healing_until_the_clock_is_clear_but_not_fresh_harm(group):
    ann, vesper = group.ann, group.ann.character
    ann.does("set-number", vesper, "harm", value=2)
    assert "Stabilized too" in ann.get("ask-heal", vesper).text
    ann.does("heal", vesper, segments=0, stabilize=1)
    group.mc.does("rest", vesper)
    assert (ann.character.harm, ann.character.stabilized) == (1, True)

    wounding = ann.does("set-number", vesper, "harm", value=4)
    assert not ann.character.stabilized
    ann.undoes(wounding)
    assert ann.character.stabilized

    ann.does("heal", vesper, segments=1)
    assert not ann.character.stabilized

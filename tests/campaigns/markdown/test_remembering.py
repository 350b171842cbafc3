from campaigns.markdown.remembering import LONG, remembered


def test_typing_in_a_long_note_forgets_its_old_versions_and_no_short_text():
    drawn = []
    draw = remembered(drawn.append)
    versions = ["a" * LONG + str(number) for number in range(100)]
    for text in ["short", *versions, "short", versions[-1], versions[0]]:
        draw(text)
    assert drawn == ["short", *versions, versions[0]]

def page_of(person):
    return person.get("world").content.decode()


def test_a_message_has_paragraphs_and_formatting(group):
    sent = group.ann.does("say", text="I *run*.\r\n\r\nThen <b>stop</b>.")
    assert sent.text == "I *run*.\n\nThen <b>stop</b>."
    assert "<em>run</em>" in page_of(group.bo)
    assert "&lt;b&gt;stop" in page_of(group.bo)

"""What a person's page lists as waiting."""


def _items(page, part):
    return page.document.xpath(f"//*[@id='waiting']//li[starts-with(@id, '{part}-')]")


def _text_of(item):
    return item[0].find("bdi").text_content().strip()


def waiting_for(person, part="now"):
    """`part` is "now", "later" or "dismissed"."""
    return [_text_of(item) for item in _items(person.page, part)]


def key_of(person, text):
    """What the buttons beside it send, in whichever part of the list it is."""
    (item,) = [item for item in person.page.document.xpath("//*[@id='waiting']//li") if text in _text_of(item)]
    return item.get("id").partition("-")[2]

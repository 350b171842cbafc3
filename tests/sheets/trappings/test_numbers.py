from lxml import html


def test_a_stepper_stops_where_the_server_would_refuse(group):
    ann = group.ann
    ann.gains("gang")
    gang = ann.character.trappings.get()
    page = html.fromstring(ann.get("play").text)
    [size] = page.xpath("//input[@aria-label=$label]", label=f"{gang.title} size")
    assert (size.get("min"), size.get("max")) == ("0", "3")
    assert "from 0 to 3" in ann.is_refused("trapping-number", gang, "size", value=4)

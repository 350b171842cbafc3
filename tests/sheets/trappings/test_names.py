import pytest
from lxml import html


@pytest.mark.parametrize(
    ("key", "label"), [("gang", "What your Gang is called"), ("followers", "What your Followers are called")]
)
def test_the_label_of_a_name_agrees_with_its_trapping(first_edition, key, label):
    ann = first_edition.ann
    ann.gains(key)
    page = html.fromstring(ann.get("play").text)
    assert label in page.xpath("//input/@aria-label")

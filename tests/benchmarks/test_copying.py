from campaigns.models import Place
from campaigns.seats.actions import start_table
from tests.benchmarks.copying import copy_rows


def test_a_row_whose_id_ends_like_its_first_copy_is_still_copied(db):
    table = start_table("The Salt Flats", "burned-over").table
    Place.objects.create(id="cdefghijaaab", table=table, name="The well", position=1)
    copy_rows(table.places.all(), 2, [], position=1)
    assert [place.position for place in table.places.all()] == [1, 2, 3]

import pytest

from tests.benchmarks.catalogue import MC, check_answer, size_of_push, timed
from tests.benchmarks.over_sockets import Arrival, Sample


@pytest.mark.parametrize(("status", "revision"), [(422, 0), (409, 7), (204, 0), (200, 0)])
def test_a_command_that_was_refused_or_changed_nothing_is_never_timed(status, revision):
    with pytest.raises(AssertionError, match="say/"):
        check_answer(timed(MC, "say", text=""), status, revision, "")


def test_a_changed_text_is_left_out_of_a_push_no_more_than_twice():
    assert size_of_push("<a>first second</a>", "first\n\nsecond") == len("<a> </a>")
    assert size_of_push("word word word", "word") == len("  word")
    assert size_of_push("é", "") == 2


def test_a_command_lasts_until_its_answer_and_its_last_push():
    arrivals = [Arrival(0, 3, b"ab"), Arrival(1, 5, b"abc"), Arrival(0, 4, b"ab")]
    assert Sample(1, 2, arrivals, "").seconds == 4
    assert Sample(1, 9, arrivals, "").seconds == 8
    assert Sample(1, 2, arrivals, "").pushed_bytes == 4

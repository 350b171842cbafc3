"""Naming a player's character puts the entry among what is waiting for them."""

from campaigns.mentions.queries import MOST_CALLS
from campaigns.messages.queries import version_of
from tests.campaigns.mentions.test_links import edit
from tests.support.waiting import key_of, waiting_for


def mentions_for(person, part="now"):
    return [text for text in waiting_for(person, part) if "mentions" in text]


def excerpts_for(person):
    return person.page.document.xpath("//*[@id='waiting-now']//small/text()")


def test_each_shows_its_words_as_they_now_read(group):
    group.load_pages()
    message = group.bo.does("say", text="**Run**, @Vesper")
    roll = group.bo.rolls("cool", 6, 6, line="I cover @Vesper")
    assert excerpts_for(group.ann) == ["Run, @Vesper", "I cover @Vesper"]
    group.bo.does("edit-message", message, text="**Run**, @Vesper, now", version=version_of(message))
    group.bo.does("write-line", roll, line="I cover @Vesper badly")
    assert excerpts_for(group.ann) == ["Run, @Vesper, now", "I cover @Vesper badly"]


def test_it_waits_for_the_player_alone_until_they_dismiss_it(group):
    message = group.bo.does("say", text="@Vesper and @Marrow run. Faster, @Vesper!")
    assert mentions_for(group.ann) == ["Bo mentions Vesper"]
    assert mentions_for(group.bo) == mentions_for(group.mc) == []
    (link,) = group.ann.page.document.xpath("//a[@data-clears-waiting]")
    assert link.get("href") == f"{group.ann.url('log-page')}?at={message.id}"

    group.ann.does("dismiss", thing=link.get("data-clears-waiting"))
    assert mentions_for(group.ann) == mentions_for(group.ann, "dismissed") == []

    group.mc.does("say", text="@Vesper?")
    group.ann.does("dismiss", thing=key_of(group.ann, "mentions"))
    edit(group.bo, message, "Run, @Vesper")
    assert mentions_for(group.ann) == []


def test_a_whisper_calls_only_someone_who_can_read_it(group):
    group.mc.does("whisper", group.bo.seat, text="@Marrow, watch @Vesper")
    assert len(mentions_for(group.bo)) == 1
    assert mentions_for(group.ann) == []


def test_undoing_and_editing_take_it_away_and_bring_it(group):
    message = group.bo.does("say", text="Run, @Vesper")
    edit(group.bo, message, "Run")
    assert mentions_for(group.ann) == []
    edit(group.bo, message, "Hide, @Vesper")
    assert len(mentions_for(group.ann)) == 1
    group.bo.undoes(message)
    assert mentions_for(group.ann) == []
    group.bo.does("redo", message)
    assert len(mentions_for(group.ann)) == 1


def test_only_the_newest_wait_and_a_secret_takes_no_place_among_them(group):
    for _ in range(MOST_CALLS + 1):
        group.bo.does("say", text="@Vesper")
    group.mc.does("whisper", group.bo.seat, text="@Vesper")
    assert mentions_for(group.ann) == [f"{MOST_CALLS} or more mentions"]


def beats(group, count):
    return [group.mc.does("say", text=f"Beat {number}, @Vesper") for number in range(count)]


def test_many_share_a_row_that_leads_to_the_first(group):
    group.load_pages()
    first, *_ = beats(group, 3)
    assert mentions_for(group.ann) == ["MC mentions Vesper"] * 3
    beats(group, 1)
    assert (mentions_for(group.ann), excerpts_for(group.ann)) == (["4 mentions"], ["Beat 0, @Vesper"])
    (link,) = group.ann.page.document.xpath("//a[@data-clears-waiting]")
    assert link.get("href") == f"{group.ann.url('log-page')}?at={first.id}"


def test_dismissing_a_shared_row_leaves_one_that_came_meanwhile(group):
    beats(group, 5)
    key = key_of(group.ann, "5 mentions")
    group.bo.does("say", text="And you, @Vesper?")
    group.ann.does("dismiss", thing=key)
    assert mentions_for(group.ann) == ["Bo mentions Vesper"]


def test_a_shared_row_is_left_for_later_and_brought_back_without_the_dismissed(group):
    beats(group, 1)
    group.ann.does("dismiss", thing=key_of(group.ann, "mentions"))
    beats(group, 4)
    group.ann.does("leave-for-later", thing=key_of(group.ann, "4 mentions"))
    assert (mentions_for(group.ann), mentions_for(group.ann, "later")) == ([], ["4 mentions"])
    group.ann.does("bring-back", thing=key_of(group.ann, "4 mentions"))
    assert (mentions_for(group.ann), mentions_for(group.ann, "later")) == (["4 mentions"], [])


def test_it_does_not_pass_on_with_the_character(group):
    group.mc.does("say", text="@Vesper")
    vesper = group.ann.character
    group.mc.does("hand-over", vesper, group.bo.seat)
    assert mentions_for(group.ann) == mentions_for(group.bo) == []

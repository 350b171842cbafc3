from markdown_it import MarkdownIt

from tests.support.messages import edits
from tests.support.searching import in_the_log

POST = "I *run*, **fast**.\n\n> Stop <b>now</b>\n\n- a rope\n- ![a knife](https://example.com/k.png)\n\nThe end"


def test_a_downloaded_log_keeps_a_posts_formatting_and_nothing_more(group):
    group.mc.does("start-session")
    edits(group.ann, group.ann.does("say", text="Soon replaced", speaker=group.ann.character), POST)
    group.bo.does("say", text="Next")
    text = group.mc.get("download-recap", group.table.sessions.get()).text
    drawn = "".join(MarkdownIt().render(text).splitlines())
    post = drawn.partition("<strong>Vesper (Ann)</strong> says<br />edited")[2].partition("<strong>Bo")[0]
    assert post.startswith("<blockquote><p>I <em>run</em>, <strong>fast</strong>.</p><blockquote><p>Stop &lt;b&gt;now")
    assert "<ul><li>a rope</li>" in post
    assert "</ul><p>The end</p></blockquote></li>" in post
    assert "<img" not in drawn


def test_no_reader_learns_more_of_an_npc_than_the_name_that_it_spoke_under(group, npc):
    mc, ann = group.mc, group.ann
    mc.does("start-session")
    group.load_pages()
    mc.does("choose-speaker", speaker=npc)
    sent = mc.does("say", text="Pay", speaker=npc)
    edits(mc, sent, "Pay up, @Vesper")
    mc.does("whisper", ann.seat, text="Pay me", speaker=npc)
    ann.does("star", sent, on=1)
    mc.does("write-prep", "threat", npc, "name", text="Ambergrease")
    mc.undoes(sent)
    mc.does("redo", sent)

    session = group.table.sessions.get()
    seen = [ann.get(route).text for route in ("play", "log-page", "chronicle", "ask-speaker")]
    seen += [ann.get(route, session).text for route in ("recap", "download-recap")]
    seen += [*map(str, ann.page.received), *in_the_log(ann, "pay")]
    assert "Rolfball said: “Pay up, @Vesper”" in "".join(seen).replace("\u2068", "").replace("\u2069", "")
    assert not [secret for secret in (npc.id, npc.picture, "Ambergrease") if secret in "".join(seen)]
    assert not in_the_log(ann, "Ambergrease")

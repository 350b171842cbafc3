"""A session's recap as a post: its title, its summary and its story. The numbers stay at the table."""

from django.utils import dateformat

from apocalypse.chronicle.recap import recap_of
from apocalypse.discord.layout import Colour, Wording
from apocalypse.discord.passages import from_markdown
from apocalypse.discord.text import BULLET, SMALL, PostLine, bold, line
from campaigns.models import Session


def word_recap(session: Session) -> Wording:
    recap = recap_of(session)
    lines = [
        line(bold(recap.title)),
        line(f"Recap · {session.table.name} · {dateformat.format(session.day, 'j F Y')}", opening=SMALL),
        *from_markdown(recap.summary),
    ]
    for passage in recap.story:
        lines += [PostLine(), line(bold(passage.heading)), *(line(str(each), opening=BULLET) for each in passage.lines)]
    return Wording(lines, Colour.BLUE)

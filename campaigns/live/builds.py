"""Whether an open page has today's stylesheets and scripts. One from before an upgrade can't show new HTML."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage

from campaigns.live.updates import Update

# These take the place of two elements on a page of 0.1.0, and use its classes.
# Unless the line already has the state "live", that page hides the notice as soon as it has drawn it.
OLD_PAGES_LINE = '<span class="line" role="status" id="line" data-state="live">Upgraded</span>'
OLD_PAGES_NOTICE = (
    '<p class="offline" id="offline" role="alert">'
    "The table has been upgraded, and this page no longer shows what happens. "
    'Send or copy anything that you were typing, then <a class="button primary" href="">Reload</a>'
    "</p>"
)


def is_outdated(build: str | None) -> bool:
    """`build` joins the hashed names of a page's files with commas. Pages of formats 1 and 2 send none."""
    storage: Any = staticfiles_storage
    current = set(storage.hashed_files.values())
    if settings.DEBUG or not current:
        # Files are served under their plain names, which tell nothing.
        return False
    if build is None:
        return True
    return any(name not in current for name in build.split(",") if name)


def request_to_reload(revision: int) -> Update:
    """For a page of 0.1.0. It gets no heartbeat after this, so it reconnects now and then, and is told again."""
    return Update(revision=revision, regions=[OLD_PAGES_LINE, OLD_PAGES_NOTICE], entries=[])

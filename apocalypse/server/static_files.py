"""Gives static files hashed names and compressed twins as the server starts, so that there is no step to run."""

import hashlib
import logging
import re
import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage

from apocalypse.server import failed_writes

logger = logging.getLogger(__name__)

CSS_IMPORT = re.compile(r'@import "([^"]+)";')


def _with_imports_inlined(stylesheet: Path) -> str:
    """A relative url() still works afterwards, because every stylesheet is one folder deep."""

    def imported(match: re.Match[str]) -> str:
        return (stylesheet.parent / match[1]).read_text(encoding="utf-8")

    return CSS_IMPORT.sub(imported, stylesheet.read_text(encoding="utf-8"))


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]  # ServeStatic has no types
    support_js_module_import_aggregation = True
    # A chain of imports can take a pass for each link. Django stops once the names settle, and by default fails at 5.
    max_post_process_passes = 20

    def stored_name(self, name: str) -> str:
        # Only a server collects the files. Other commands and tests draw pages too.
        return str(super().stored_name(name)) if self.hashed_files else name

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """Joins each page's stylesheets into one, so that a hundred components cost a few requests."""
        served = {}
        for name, source in paths.items():
            if Path(name).is_relative_to("css/pages"):
                stylesheet = Path(self.path(name))
                stylesheet.write_text(_with_imports_inlined(stylesheet), encoding="utf-8")
                served[name] = (self, name)
            elif not Path(name).is_relative_to("css"):
                served[name] = source
        return super().post_process(served, **options)


def collect(source: Path, root: Path) -> None:
    """Does nothing if `root` was made from these very files."""
    digest = hashlib.sha256()
    for path in sorted(path for path in source.rglob("*") if path.is_file()):
        digest.update(f"{path.relative_to(source)}\0".encode() + path.read_bytes())
    stamp = root / f"made-from-{digest.hexdigest()[:16]}"
    with FileLock(root.with_suffix(".lock")):
        if not stamp.exists():
            call_command("collectstatic", interactive=False, clear=True, verbosity=0)
            stamp.touch()


def _forbid_sniffing(headers: Any, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def _folder_to_serve() -> Path:
    source, root = Path(settings.STATICFILES_DIRS[0]), Path(settings.STATIC_ROOT)
    if settings.DEBUG:
        return source
    try:
        collect(source, root)
    except OSError as error:
        if not failed_writes.is_failed_write(error):
            raise
        logger.error("No room to compress the static files (%s). They are served as they are.", error.strerror)
        # The database has more need of the room that the unfinished copy took.
        shutil.rmtree(root, ignore_errors=True)
        storage: Any = staticfiles_storage
        storage.hashed_files = {}
        return source
    return root


def in_front_of(application: Any) -> Any:
    return ServeStaticASGI(
        application,
        _folder_to_serve(),
        settings.STATIC_URL,
        autorefresh=settings.DEBUG,
        max_age=0,
        # Only our own pages load them.
        allow_all_origins=False,
        immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
        add_headers_function=_forbid_sniffing,
    )

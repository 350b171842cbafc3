import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

# Between tries at replacing a file on Windows.
PAUSES_IN_SECONDS = (0.05, 0.2, 0.5, 1.0)


def write(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Writes all of it or nothing: a crash or a full disk leaves any earlier file whole. Only its owner can read it."""
    unfinished = _new_name_in(path.parent)
    file = _create(unfinished)
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        replace(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def check_writable(folder: Path) -> None:
    """Raises OSError unless a file can be made there."""
    probe = _new_name_in(folder)
    _create(probe).close()
    probe.unlink()


def replace(source: Path, target: Path) -> None:
    """Windows refuses while any program has either file open, as a virus scanner does just after one is written."""
    if sys.platform == "win32":
        for pause in PAUSES_IN_SECONDS:
            try:
                source.replace(target)
                return
            except PermissionError:
                time.sleep(pause)
    source.replace(target)


def _new_name_in(folder: Path) -> Path:
    """Not with `tempfile`, which on Windows takes a refusal for a name in use, and tries two billion others."""
    return folder / f".apocalypse-{secrets.token_hex(8)}.unfinished"


def _create(path: Path) -> BinaryIO:
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))

"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "apocalypse.sqlite3"
ADDRESS = "last-address"
SQLITE_OPTIONS = {
    # Writers queue for the lock up front; a deferred transaction would fail on upgrading to a write.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}


def locate() -> Path:
    chosen = os.environ.get("APOCALYPSE_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("apocalypse-table", appauthor=False)


def prepare(folder: Path) -> None:
    """Raises OSError unless the folder, and any database in it, can be written to."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    if (folder / DATABASE).exists():
        (folder / DATABASE).open("r+b").close()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        prepare(folder)
        # Moved into place whole, so that a crash can't leave an empty key behind.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()


def last_address(folder: Path) -> str:
    """Where the server last ran, for commands that print links."""
    return (folder / ADDRESS).read_text() if (folder / ADDRESS).exists() else "http://127.0.0.1:8000"

import os

import django
from django.core.management import call_command
from django.db import DatabaseError

from apocalypse import data_folder


class CannotStart(Exception):
    """Its message is the one line that the host sees."""


def open_data_folder(chosen: str | None) -> None:
    """Sets Django up on the folder and migrates it. Commands import models only after this."""
    if chosen:
        os.environ["APOCALYPSE_DATA_DIR"] = chosen
    os.environ["APOCALYPSE_DEBUG"] = "0"
    os.environ["DJANGO_SETTINGS_MODULE"] = "apocalypse.settings"
    folder = data_folder.locate()
    try:
        data_folder.prepare(folder)
        django.setup()
    except OSError as error:
        raise CannotStart(
            f"can’t write to the data folder {folder} ({error.strerror}). Choose another with --data-dir."
        ) from error
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise CannotStart(f"can’t open the database {folder / data_folder.DATABASE} ({error}).") from error

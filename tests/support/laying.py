"""Lays tables in a real server's data folder."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

SERVICES = ("DATABASE_URL", "REDIS_URL")


def in_django(folder, services, job, *arguments):
    """Calls "module.function" in a process of its own, since Django is set up on one database for good."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_in_django, folder, services, job, *arguments).result()


def _in_django(folder, services, job, *arguments):
    from apocalypse.cli.startup import open_data_folder

    os.environ.update(dict.fromkeys(SERVICES, "") | services)
    open_data_folder(str(folder))

    from django.db import connection
    from django.utils.module_loading import import_string

    result = import_string(job)(*arguments)
    connection.close()
    return result

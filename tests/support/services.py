"""For tests that need the PostgreSQL and Redis of .ci/on-services."""

import os
import socket
import subprocess
import time
from urllib.parse import urlsplit

import pytest
from django.db import connection

needs_services = pytest.mark.skipif("TEST_DATABASE_URL" not in os.environ, reason="runs under .ci/on-services")


def database_url():
    """Of the database that this test is using."""
    return urlsplit(os.environ["TEST_DATABASE_URL"])._replace(path=connection.settings_dict["NAME"]).geturl()


class Redis:
    """One of the test's own, which it can stop without troubling any other test."""

    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        while subprocess.run(["redis-cli", "-p", str(self.port), "ping"], capture_output=True).returncode:
            assert self.process.poll() is None
            time.sleep(0.1)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()

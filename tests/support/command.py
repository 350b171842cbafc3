import os
import subprocess
import sys
from urllib.request import HTTPCookieProcessor, build_opener


def run(*arguments, output=subprocess.PIPE, **variables):
    """The `apocalypse` command, on SQLite whatever the tests themselves run on."""
    environment = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
    command = [sys.executable, "-m", "apocalypse", *map(str, arguments)]
    environment |= variables
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, env=environment, timeout=180)


def read(url):
    with build_opener(HTTPCookieProcessor()).open(url) as response:
        return response.read().decode()

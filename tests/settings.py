import atexit
import os
import shutil
import tempfile

os.environ["APOCALYPSE_DATA_DIR"] = tempfile.mkdtemp(prefix="apocalypse-tests-")
os.environ["APOCALYPSE_DEBUG"] = "0"
os.environ["APOCALYPSE_RATE_LIMITS"] = "0"
atexit.register(shutil.rmtree, os.environ["APOCALYPSE_DATA_DIR"], ignore_errors=True)

# A developer's own services are never the tests'. Only .ci/on-services names some, and no child process inherits them.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["REDIS_URL"] = os.environ.get("TEST_REDIS_URL", "")
os.environ.pop("APOCALYPSE_PUBLIC_URL", None)
os.environ.pop("APOCALYPSE_WEBHOOK_ORIGINS", None)

from apocalypse.settings import *  # noqa: E402, F403

del os.environ["DATABASE_URL"], os.environ["REDIS_URL"]

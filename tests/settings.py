import atexit
import os
import shutil
import tempfile

os.environ["APOCALYPSE_DATA_DIR"] = tempfile.mkdtemp(prefix="apocalypse-tests-")
os.environ["APOCALYPSE_DEBUG"] = "0"
os.environ["APOCALYPSE_RATE_LIMITS"] = "0"
atexit.register(shutil.rmtree, os.environ["APOCALYPSE_DATA_DIR"], ignore_errors=True)

from apocalypse.settings import *  # noqa: E402, F403

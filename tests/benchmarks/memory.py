"""The most memory that a process and its children held at once."""

import re
import threading
from contextlib import suppress
from pathlib import Path

import psutil

EVERY_SECONDS = 0.1


def _peak_of(process):
    """Linux keeps a process's peak. Elsewhere, one that falls between two looks is missed."""
    status = Path(f"/proc/{process.pid}/status")
    found = re.search(r"VmHWM:\s*(\d+) kB", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 if found else process.memory_info().rss


class PeakMemory:
    def __init__(self, pid):
        self.process, self.peak = psutil.Process(pid), 0
        self._is_over, self._watcher = threading.Event(), threading.Thread(target=self._watch)

    def __enter__(self):
        self._watcher.start()
        return self

    def __exit__(self, *exception):
        self._is_over.set()
        self._watcher.join()
        self._look()

    def _watch(self):
        while not self._is_over.wait(EVERY_SECONDS):
            self._look()

    def _look(self):
        together = self.process.memory_info().rss
        for child in self.process.children(recursive=True):
            with suppress(psutil.NoSuchProcess, OSError):  # it has just ended
                together += _peak_of(child)
        self.peak = max(self.peak, together, _peak_of(self.process))

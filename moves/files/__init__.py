"""The hand-typed file of custom playbooks and moves. See docs/playbook-files.md."""

from moves.files.checking import check
from moves.files.layout import Homebrew
from moves.files.reading import read
from moves.files.reusing import without_repeats
from moves.files.writing import write

__all__ = ["Homebrew", "check", "read", "without_repeats", "write"]

"""The hand-typed file of custom playbooks and moves. See docs/playbook-files.md."""

from moves.homebrew.checking import check, check_stats
from moves.homebrew.layout import Homebrew
from moves.homebrew.reading import read
from moves.homebrew.reusing import without_repeats
from moves.homebrew.writing import write

__all__ = ["Homebrew", "check", "check_stats", "read", "without_repeats", "write"]

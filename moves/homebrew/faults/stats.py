"""Stats and numbers that the edition lacks."""

from moves.homebrew.faults.common import Faults
from moves.homebrew.spelling import types_of_fields
from moves.homebrew.stat_lines import why_not_a_stat
from moves.rules.schema import Edition
from moves.rules.schema.base import Content
from moves.rules.schema.stats import fixed_words, takes_stats

# Where "psi" is the number on a sheet, and not a type of harm.
PSI_FIELDS = ("stat", "add", "rating", "harm")


def stat_faults(content: Content, rules: Edition) -> Faults:
    for field, field_type in types_of_fields(type(content)).items():
        value = getattr(content, field)
        for word in value if isinstance(value, tuple) else (value,):
            if word and takes_stats(field_type) and word not in (*rules.stats, *fixed_words(field_type)):
                yield (field,), why_not_a_stat(word, list(rules.stats))


def psi_faults(content: Content, rules: Edition) -> Faults:
    for field in PSI_FIELDS:
        if getattr(content, field, None) == "psi" and not rules.psi:
            yield (field,), "Ψ belongs to another edition."

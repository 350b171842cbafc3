"""The small pieces of English that sentences are built with."""

import re
from collections.abc import Iterable

GAP = re.compile(r"\{(?P<key>\w+)\}(?P<possessive>[’']s\b)?")
SENTENCE_ENDS = (".", "!", "?", "…", "。", "！", "？", "؟", "।")
CLOSING_MARKS = "”’\"')」»"
ENDINGS_OF_GIVEN_NAMES = ("ss", "as", "es", "is", "os", "us", "ys", "ás", "és", "ès", "ís", "ïs", "ús")
PLURAL_VERBS = {"is": "are", "was": "were", "has": "have"}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Iterable[str], joint: str = "and") -> str:
    names = list(names)
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joint} {names[-1]}"


def stat_name(stat: str) -> str:
    return "Ψ" if stat == "psi" else stat.capitalize()


def key_in_words(key: str) -> str:
    return key.replace("_", " ").replace("-", " ")


def number_name(key: str) -> str:
    """One of a trapping's numbers. Massive is a name, and the rest are plain words."""
    return "Massive" if key == "massive" else key_in_words(key)


def comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
    return words[count] if 0 <= count < len(words) else number(count)


def possessive(name: str) -> str:
    """Vesper’s, Jess’s and James’s, but Raiders’ and Dogs’. A name like Mother’s is possessive already."""
    ending = name.lower().replace("'", "’")
    if ending.endswith(("’s", "s’")):
        return name
    if ending.endswith("’"):
        return f"{name}s"
    if ending.endswith("s") and (is_plural(name) or not ending.endswith(ENDINGS_OF_GIVEN_NAMES)):
        return f"{name}’"
    return f"{name}’s"


def is_plural(name: str) -> bool:
    """The Dogs, Keeler’s dogs and Raiders, but not Bones. Only the name tells, since a gang's size may be secret."""
    head = name.lower().replace("'", "’").partition(" of ")[0]
    names_a_group = head.startswith("the ") or "’s " in head or "s’ " in head or head.endswith("ers")
    return names_a_group and head.endswith("s") and not head.endswith(("ss", "us", "is", "’s"))


def agreeing(name: str, phrase: str) -> str:
    """A phrase that starts with a verb, such as "is hit" or "leaves the scene", made to suit whom it is said of."""
    if not is_plural(name):
        return phrase
    verb, space, rest = phrase.partition(" ")
    return PLURAL_VERBS.get(verb, verb.removesuffix("s")) + space + rest


def said_of(name: str, phrase: str) -> str:
    return f"{name} {agreeing(name, phrase)}"


def with_a(noun: str) -> str:
    """A brute, an alpha, an NPC, a user."""
    takes_an = re.match(r"(?i:(?!uni|us[eu]|eu|one\b)[aeiou])|NPC", noun)
    return f"an {noun}" if takes_an else f"a {noun}"


def with_the(name: str) -> str:
    """The Angel. People often begin the name of a playbook or a countdown with its own "The"."""
    return f"the {without_the(name)}"


def without_the(name: str) -> str:
    return name[4:] if name.lower().startswith("the ") else name


def owned_by(owner: str, name: str) -> str:
    """Agnes’s Jackals, for a gang that she calls The Jackals."""
    return f"{possessive(owner)} {without_the(name)}"


def with_full_stop(text: str) -> str:
    text = text.strip()
    return text if not text or text.rstrip(CLOSING_MARKS).endswith(SENTENCE_ENDS) else f"{text}."


def with_names(pattern: str, **names: str) -> str:
    """Fills in a pattern such as "{owner}’s gang". Other braces stay, since people write some of the patterns."""

    def fill(gap: re.Match[str]) -> str:
        if gap["key"] not in names:
            return gap[0]
        name = names[gap["key"]]
        return possessive(name) if gap["possessive"] else name

    return GAP.sub(fill, pattern)

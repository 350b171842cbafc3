import re
from collections.abc import Iterable

GAP = re.compile(r"\{(?P<key>\w+)\}(?P<possessive>[’']s\b)?")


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


def comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
    return words[count] if 0 <= count < len(words) else number(count)


def possessive(name: str) -> str:
    """Vesper’s, Jess’s and Marcus’s, but the Raiders’. A name that is possessive already, like Mother’s, stays."""
    ending = name.lower().replace("'", "’")
    if ending.endswith(("’s", "s’")):
        return name
    if ending.endswith("’"):
        return f"{name}s"
    looks_plural = ending.endswith("s") and not ending.endswith(("ss", "us", "is"))
    return f"{name}’" if looks_plural else f"{name}’s"


def with_names(pattern: str, **names: str) -> str:
    """Fills in a pattern such as "{owner}’s gang". Other braces stay, since people write some of the patterns."""

    def fill(gap: re.Match[str]) -> str:
        if gap["key"] not in names:
            return gap[0]
        name = names[gap["key"]]
        return possessive(name) if gap["possessive"] else name

    return GAP.sub(fill, pattern)

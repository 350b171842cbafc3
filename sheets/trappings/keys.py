"""The keys under which a trapping keeps its answers, in `blanks`, and what its features gave, in `gains`."""


def blank_key(index: int) -> str:
    """For one of the design's own blanks."""
    return f"blank-{index}"


def feature_key(group_key: str, index: int) -> str:
    return f"{group_key}-{index}"

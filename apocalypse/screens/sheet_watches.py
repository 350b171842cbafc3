"""Changes that several parts of a sheet watch."""

from apocalypse.screens.regions import ANY, EXISTS

HOUSE_RULES = {"table": {"rewordings", "switches", "homebrew", "excluded"}}
# What can bring a move or change a total.
BRINGERS = {
    "lostsword": {ANY},
    "item": {EXISTS, "character_id", "stowed", "armor", "name"},
    "trapping": {EXISTS, "character_id", "picks", "name"},
}

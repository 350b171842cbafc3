"""The places on a sheet that can name people: an outsider's row of Hx, and some of a trapping's blanks."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from campaigns import visibility
from sheets.models import Character, NpcLink, Trapping
from sheets.npc_links import names
from sheets.trappings import members
from sheets.trappings.editable import LONGEST_ANSWER
from sheets.trappings.keys import blank_key, feature_key


@dataclass(frozen=True)
class SheetEntry:
    character: Character
    # None for an outsider.
    trapping: Trapping | None
    # A key of the trapping's `blanks`, or of the character's `outsiders`.
    key: str

    @classmethod
    def of(cls, link: NpcLink) -> "SheetEntry":
        character = link.trapping.character if link.trapping else link.character
        assert character is not None
        return cls(character, link.trapping, link.key)

    @property
    def row(self) -> Character | Trapping:
        return self.trapping or self.character

    @property
    def path(self) -> str:
        return f"blanks.{self.key}" if self.trapping else f"outsiders.{self.key}"

    @property
    def text(self) -> str:
        texts = self.trapping.blanks if self.trapping else self.character.outsiders
        return texts.get(self.key, "")

    @property
    def role(self) -> str:
        """What the people here are to the character. Empty if it is no place for people."""
        if self.trapping is None:
            return "Hx"
        return _roles(self.trapping, self.character.table.rules.prompts_for_people).get(self.key, "")

    @cached_property
    def links(self) -> list[NpcLink]:
        """Only to NPCs that everyone knows of, so that a hidden one looks the same as a deleted one."""
        return list(visibility.without_secrets(self.row.npc_links.filter(key=self.key)).select_related("npc"))

    def has_name(self, name: str) -> bool:
        return names.has_name(self.text, name) if self.trapping else self.text == name

    def with_name_changed(self, old: str, new: str) -> str:
        return names.with_name_changed(self.text, old, new) if self.trapping else new

    def may_rename(self, old: str, new: str) -> bool:
        """Never to a name that someone else here has, as Joe's is on its way to "Josh" beside a Jo.

        The next rename couldn't tell the two apart, and might take the wrong one.
        """
        if not self.has_name(old) or self.has_name(new):
            return False
        return len(self.with_name_changed(old, new)) <= LONGEST_ANSWER

    def unlinked_names(self) -> list[str]:
        linked = [link.name for link in self.links]
        if self.trapping is None:
            return [self.text] if self.text and self.text not in linked else []
        found = names.names_in(self.text, apart_from=linked)
        if not found:
            return []
        # A protector or a patron may be a player's character.
        characters = {
            name.strip().casefold() for name in self.character.table.characters.values_list("name", flat=True)
        }
        return [name for name in found if name.casefold() not in characters]


def names_people(trapping: Trapping, prompts_for_people: tuple[str, ...]) -> bool:
    """By its design. That any gang may list its members doesn't count."""
    return any(key != members.KEY for key in _roles(trapping, prompts_for_people))


def _roles(trapping: Trapping, prompts_for_people: tuple[str, ...]) -> dict[str, str]:
    """By the keys of the blanks that ask for people."""
    roles = {}
    if key := members.key_in(trapping.plan):
        roles[key] = trapping.title
    for index, prompt in enumerate(trapping.plan.blanks):
        if prompt in prompts_for_people:
            roles[blank_key(index)] = trapping.title
    for group in trapping.plan.groups:
        for index in trapping.picks.get(group.key, ()):
            if group.features[index].blank in prompts_for_people:
                roles[feature_key(group.key, index)] = group.features[index].text
    return roles

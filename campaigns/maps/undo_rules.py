"""What a map loses when the adding of a person or a place is undone."""

from collections.abc import Iterator

from campaigns import visibility
from campaigns.events.undoing.dependents import in_effect_since
from campaigns.events.undoing.questions import worth_a_warning
from campaigns.maps.events import MapChanged
from campaigns.models import Event, MapPin
from campaigns.world.pages.events import AddedToWorld


@worth_a_warning
def a_pin_of_someone_elses(event: Event) -> Iterator[str]:
    if is_pinned_by_others(event):
        added = AddedToWorld.model_validate(event.data)
        yield f"{added.title} is pinned on a map, and the pin goes too."


def is_pinned_by_others(adding: Event) -> bool:
    """Only open pins count, or the question would tell of a secret one."""
    if not adding.is_a(AddedToWorld):
        return False
    added = AddedToWorld.model_validate(adding.data)
    pins = visibility.without_secrets(MapPin.objects.filter(target_id=added.prep_id))
    later = in_effect_since(adding.table_id, adding.revision).of_kind(MapChanged)
    by_others = later.exclude(actor_id=adding.actor_id)
    return any(by_others.about(pin.id).exists() for pin in pins)

from campaigns.forms import NameForm
from campaigns.world.forms import ClassifyForm


class MakeForm(NameForm, ClassifyForm):
    """The new threat's name, with its type and kind."""

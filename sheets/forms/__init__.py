from sheets.forms.fields import CharacterField, Number, value_in

__all__ = ["CharacterField", "Number", "value_in"]

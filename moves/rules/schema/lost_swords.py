from moves.rules.schema.base import Content


class LostSwords(Content):
    pass

from typing import Literal

from pydantic import BaseModel, ConfigDict

Stat = Literal["aggro", "cool", "hard", "hot", "sharp", "weird"]


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

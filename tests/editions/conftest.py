import shutil
from pathlib import Path

import pytest

from moves import rulebook


@pytest.fixture
def toy_folder(tmp_path):
    """Tin Town, which the app finds as it does its own editions. It is read when first asked for."""
    folder = shutil.copytree(Path(__file__).parent / "tin-town", tmp_path / "tin-town")
    with rulebook.also_searching(tmp_path):
        yield folder

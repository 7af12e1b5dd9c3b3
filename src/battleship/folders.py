"""Where a user's games are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """What `BATTLESHIP_DATA` names, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("BATTLESHIP_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("battleship", appauthor=False)

import numpy as np
import pytest

from battleship.computer.belief import prior


@pytest.fixture
def no_habits(monkeypatch):
    """Habits are estimated, so they are left out of what must be exact."""
    monkeypatch.setattr(prior, "CONTACT", 1.0)
    monkeypatch.setattr(prior, "RIM_SHARE", np.array([1.0, 0.0, 0.0]))

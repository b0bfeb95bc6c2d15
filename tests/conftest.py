import pytest

from bai_core import ALGORITHMS


@pytest.fixture
def registry(monkeypatch):
    """Forgets whatever the test registers."""
    monkeypatch.setattr(ALGORITHMS, "data", dict(ALGORITHMS))
    monkeypatch.setattr(ALGORITHMS, "origins", dict(ALGORITHMS.origins))

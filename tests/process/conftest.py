import pytest


@pytest.fixture
def file_url(tmp_path):
    """Where a BotProcess in `tmp_path` keeps its data."""
    return f"sqlite:///{tmp_path / 'sameday.db'}"

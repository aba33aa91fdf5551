from datetime import UTC, datetime

import pytest


@pytest.fixture
def far_from_midnight(own_settings, monkeypatch):
    """A zone whose day will not turn during a test that goes by the real clock."""
    is_daytime = 6 <= datetime.now(UTC).hour < 18
    monkeypatch.setenv("PUZZLE_TIMEZONE", "UTC" if is_daytime else "Pacific/Tarawa")  # UTC+12.

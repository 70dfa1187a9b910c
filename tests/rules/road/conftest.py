import pytest

from tests.rules.road.trips import Trip


@pytest.fixture
def trip():
    return Trip()

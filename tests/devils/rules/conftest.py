import pytest

from tests.devils.rules.table import Table


@pytest.fixture
def table():
    return Table()

import pytest

from benchmarks.sentences import table


@pytest.fixture(scope="module")
def now():
    """Ann plays Bram Holloway and Ben plays Cora Finch. Cy and Dee, Silas Crane and Edith Marsh are free."""
    return table(1)

import pytest

from tests.devils.play.evening import Evening


@pytest.fixture
def evening():
    yield (made := Evening())
    made.close()

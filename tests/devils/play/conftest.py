import pytest

from tests.devils.play.evening import Evening


@pytest.fixture
def evening(qapp, heard):
    yield (made := Evening())
    made.close()

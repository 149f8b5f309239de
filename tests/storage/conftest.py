from contextlib import closing

import pytest

from guardian.storage import snapshots
from guardian.storage.campaign_file import CampaignFile
from tests import toy


@pytest.fixture
def path(tmp_path):
    """A played campaign, at a name that would upset a careless URI or query."""
    path = tmp_path / "table" / "Zoë's #1 100%.guardian"
    path.parent.mkdir()
    snapshots.create(path, toy.played().record)
    return path


@pytest.fixture
def session(path):
    with closing(CampaignFile(path)) as file:
        yield toy.session_on(file)

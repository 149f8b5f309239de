import re
from collections import Counter

import pytest


@pytest.mark.parametrize("other_game", ["devils", "infernopolis"])
def test_a_class_name_has_one_meaning_within_a_game_and_the_shared_code(pytestconfig, other_game):
    sources = [path for path in pytestconfig.rootpath.glob("guardian/**/*.py") if other_game not in path.parts]

    names = Counter(name for path in sources for name in re.findall(rb"(?m)^class ([A-Z]\w*)", path.read_bytes()))

    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []

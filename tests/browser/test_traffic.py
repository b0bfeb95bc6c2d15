"""What a move of a slider costs on the network."""

import pytest

from bai_core import PRESETS
from benchmarks.load import Visitor, connected


@pytest.mark.parametrize(("preset", "means"), [("drugs", (70, 60, 56)), ("five bumps", (0.8, 0.6))])
def test_a_move_sends_at_most_70_kb(server, preset, means):
    with connected(server) as socket:
        visitor = Visitor(socket, PRESETS[preset].scenario)
        visitor.rerun()
        for mean in means:
            before = visitor.data["stage"]
            visitor.rerun(mean)
            assert visitor.data["stage"] != before
            assert visitor.received <= 70_000

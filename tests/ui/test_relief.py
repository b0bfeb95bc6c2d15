import os
from functools import partial

import psutil
import pytest

from bai_core import PRESETS, Curve, Scenario
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import packed
from bai_ui.server import turns
from bai_ui.server.relief import relieved


def test_with_no_queue_the_work_is_done_here():
    assert relieved(os.getpid) == os.getpid()


def test_with_a_queue_it_is_done_elsewhere_alike_and_here_if_that_process_dies(monkeypatch):
    def die_unless(server):
        return server if os.getpid() == server else os._exit(1)

    monkeypatch.setattr(turns, "others_are_waiting", lambda: True)
    worker = relieved(os.getpid)
    assert worker != os.getpid()
    assert psutil.Process(worker).nice() == psutil.Process().nice()
    step = partial(packed, stage_data, PRESETS["drugs"].scenario)
    assert relieved(step) == step()
    with pytest.raises(ValueError, match="has none"):
        relieved(partial(packed, stage_data, Scenario(source=Curve("uniform", (0, 0.6)))))
    assert relieved(partial(die_unless, os.getpid())) == os.getpid()

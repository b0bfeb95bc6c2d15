"""How a worker begins. It gives way before it loads anything heavy, so this file imports little."""

import os
import signal
import threading
from contextlib import suppress
from importlib import import_module

import psutil
from threadpoolctl import threadpool_limits


def settle_in(server: int, gives_way: bool) -> None:
    if gives_way:
        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    threading.Thread(target=_end_with, args=(server,), daemon=True).start()
    import_module("bai_core")
    threadpool_limits(1, "blas")


def _end_with(server: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(server).wait()
    os._exit(0)

"""`pooled`, which keeps every sample. Start reading at play.py."""

from bai_core.algorithms.pooled.play import ALGORITHM

__all__ = ["ALGORITHM"]

"""`bai-lab`, `bai-course` and `bai-grade`."""

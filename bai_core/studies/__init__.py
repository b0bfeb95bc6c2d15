"""What is built on runs: a scenario worked out, races, sweeps, grading and the replication."""

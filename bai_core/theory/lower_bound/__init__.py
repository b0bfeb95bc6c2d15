"""The fewest samples that any δ-correct learner can average. See docs/proofs/lower-bound.md."""

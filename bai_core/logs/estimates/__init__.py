"""A log's rows weighted to a target: means, intervals, a plan and a fitted scenario."""

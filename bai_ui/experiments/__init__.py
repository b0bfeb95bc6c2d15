"""The experiments on the Complexity, Race and paper pages: controls, jobs and captions."""

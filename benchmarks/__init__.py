"""`make bench`: speed as ratios within one run. docs/performance.md has the method."""

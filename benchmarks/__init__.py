"""Speed measurements. `python -m benchmarks.run` holds the app to its targets."""

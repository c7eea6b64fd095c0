"""Benchmarks. Each module with a `main()` is a part of `python -m tools.bench`."""

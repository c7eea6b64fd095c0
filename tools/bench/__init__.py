"""Benchmarks. Each module runs with `python -m tools.bench.NAME`."""

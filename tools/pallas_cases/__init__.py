"""Pallas TPU kernels, each with its right answer or the error that it must give.

`python/tests/jax` runs them under the plugin. From `tools`, `python -m pallas_cases` records them
in `tests/pallas` for `cargo test`.
"""

"""A package, so that a library that installs one named `tests` cannot hide it."""

"""A package for each thing that a clinic gets, with its stored data."""

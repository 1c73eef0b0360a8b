"""A phone call's turns: `listening` comes before the flows, and `speaking` after them.

Each call is a thread of its own. docs/patients/calls.md describes what a caller hears.
"""

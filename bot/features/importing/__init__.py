"""Loads a clinic's existing visits into the diary, from a table. docs/import.md is its manual."""

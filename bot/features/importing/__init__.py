"""Loads existing visits into the diary, from a table. docs/staff/import.md is its manual."""

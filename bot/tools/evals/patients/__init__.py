"""Simulated patients: each has a goal and habits, and is scored on the CRM's final state."""

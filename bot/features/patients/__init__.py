"""The index by which staff find a patient."""

"""Export, erasure and retention of what is kept about a patient."""

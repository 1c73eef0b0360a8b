"""The flow format: what a flow's YAML may say, its formulas and templates, and its mistakes."""

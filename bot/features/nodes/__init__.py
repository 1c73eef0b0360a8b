"""Carries out the nodes of a flow: Extract, Code, Function and JSON, and what a model decides."""

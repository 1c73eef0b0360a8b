"""The clinic's diary: a small protocol, its adapters, and our holds in front of them."""

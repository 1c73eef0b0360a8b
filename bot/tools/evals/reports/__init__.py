"""A run for its readers: the terminal, a CI server and a browser."""

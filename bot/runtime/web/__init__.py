"""The HTTP server that every feature's routes share."""

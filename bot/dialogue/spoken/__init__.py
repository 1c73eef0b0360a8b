"""Text as it is said and heard on the phone."""

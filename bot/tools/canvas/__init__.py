"""What the flow editor does: checks a draft, compares it with the live flow, and publishes it."""

"""Tells the clinic's other programs of bookings, handoffs and messages."""

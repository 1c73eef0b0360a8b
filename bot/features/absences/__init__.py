"""A doctor's absence: blocking the time, and seeing that every patient whom it hits hears of it."""

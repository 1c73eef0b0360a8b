"""What the Overview plots, counted by the clinic's day in the commit of the turn that did it."""

from datetime import timedelta

KEPT = timedelta(days=400)

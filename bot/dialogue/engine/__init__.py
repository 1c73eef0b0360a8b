"""The flow engine. State, meaning and time go in; state, replies and effects come out.

It does no I/O. Where it needs the outside world it yields an effect, and the pipeline sends the
result back in. `respond.py` is the way in.
"""

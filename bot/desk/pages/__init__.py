"""Each package here is a page of the desk: it has a `page`, and `install` finds it."""

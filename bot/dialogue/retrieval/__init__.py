"""Finding the wiki passage that answers a question. `wiki.Wiki` is the way in."""

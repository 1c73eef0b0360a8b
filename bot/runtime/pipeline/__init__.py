"""The way of a message: inbox, turn, one commit, outbox."""

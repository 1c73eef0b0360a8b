"""Help for those who edit a clinic's files: starting, checking and taking up their edits."""

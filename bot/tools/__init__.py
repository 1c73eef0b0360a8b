"""What is run by hand: authoring, evals, backups and the demo."""

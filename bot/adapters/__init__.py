"""The outside world: messengers, CRMs and spreadsheets."""

"""Phone calls: answering, making and holding them. docs/patients/calls.md is the manual."""

"""The waiting list's store and its sweep. The conversation around it is the engine's."""

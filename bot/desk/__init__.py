"""The receptionists' web desk: a frame that guards every route, and the pages in it."""

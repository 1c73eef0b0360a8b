"""Sets a clinic up from the files that it has: a price list, a sheet of doctors, an FAQ."""

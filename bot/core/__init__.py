"""Values and file formats. Every other package may import these."""

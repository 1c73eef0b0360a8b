"""A language model on top of local understanding. It proposes, and nothing it says is trusted."""

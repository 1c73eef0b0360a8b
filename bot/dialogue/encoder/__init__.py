"""Transformer encoders on onnxruntime: the shipped one, and any that a clinic names."""

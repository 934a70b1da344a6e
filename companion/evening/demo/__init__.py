"""The sample evening and the practice round."""

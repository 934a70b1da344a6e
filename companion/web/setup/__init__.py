"""The pages that start an evening and choose its rules."""

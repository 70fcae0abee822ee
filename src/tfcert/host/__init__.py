"""This machine's GPUs and driver."""

"""Fills the gaps in what a project states from what its code shows."""

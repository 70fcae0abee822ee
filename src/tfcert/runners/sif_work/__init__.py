"""Starts the user's own command in a SIF, and stays beside it until it ends."""

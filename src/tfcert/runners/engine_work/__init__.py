"""Starts the user's own command on an engine, through the engine's own program."""

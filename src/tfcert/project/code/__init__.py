"""Reads a project's code, notebooks and Dockerfiles. Nothing here runs any of it."""

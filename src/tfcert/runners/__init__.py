"""Starts a container somewhere: on an engine, on Kubernetes, under Apptainer, or as a plain process here."""

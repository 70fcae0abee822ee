"""Spares an image the checks whose inputs are provably those of an earlier pass."""

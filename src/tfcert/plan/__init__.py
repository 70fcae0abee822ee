"""From flags and a project to a cell, its lock and its image, each decided once."""

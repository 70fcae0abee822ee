"""How an image starts, and what its files and settings mean for a GPU."""

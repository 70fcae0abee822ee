"""One reader for each tool's lock file."""

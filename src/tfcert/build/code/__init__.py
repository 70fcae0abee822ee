"""The last layer of an image with code: the project's own files."""

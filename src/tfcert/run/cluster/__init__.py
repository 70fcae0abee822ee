"""Gets an image and a command ready for Kubernetes."""

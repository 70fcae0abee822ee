"""What can be certified: an image on an engine or a cluster, a SIF, or this environment."""

"""Whether an image's kernels load: what its libraries hold, and what the driver's compiler says to their PTX."""

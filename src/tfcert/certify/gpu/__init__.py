"""What happens only where there is a real GPU."""

"""What also runs inside images, so it suits Python 3.6."""

"""Pictures drawn from vectors, sharp at any size."""

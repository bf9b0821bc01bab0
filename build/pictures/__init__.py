"""Pictures of the real app: contact sheets of every screen, and the README's."""

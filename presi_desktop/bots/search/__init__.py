"""Looking ahead: proofs, guesses at the hidden hands, and playouts."""

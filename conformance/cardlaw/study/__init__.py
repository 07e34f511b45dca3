"""Understanding the games: measuring the rulings, and explaining scenarios."""

"""Playing whole games: chance, the bot, and a person at the terminal."""

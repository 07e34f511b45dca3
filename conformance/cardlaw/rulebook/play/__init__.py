"""`cardlaw play`: whole games between chance, the bot and a person at the terminal."""

"""The poker games, with their rules in words and their usual misreadings."""

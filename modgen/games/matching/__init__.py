"""A student's tables laid over the game's, up to order and scale."""

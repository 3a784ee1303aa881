"""Ways to find one equilibrium, the best one, or all of them."""

"""A game as the data of a starter file: payoff tables, or a tree's sequence form."""

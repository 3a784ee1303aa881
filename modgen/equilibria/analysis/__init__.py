"""Questions about a game or a strategy: dominance, exploitability, the set of equilibria."""

"""Games and strategies in exact arithmetic. No I/O and no solver."""

"""What solvers and models print."""

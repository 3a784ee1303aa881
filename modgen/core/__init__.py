"""What every layer uses: errors, exact numbers, safe writing and child processes."""

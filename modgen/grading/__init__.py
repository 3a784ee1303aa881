"""From one submission to findings. Nothing here knows of points or course platforms."""

import numpy as np

A = np.array([[3, 1, 6], [2, 5, -2], [-1, 3, 5], [-3, 4, 7]])
target = 3  # Hold is the third row

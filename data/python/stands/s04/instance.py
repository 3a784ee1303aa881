SITES = ["pier", "park", "station", "campus"]
BLOCKS = ["b1", "b2", "b3", "b4", "b5"]
rent = {"pier": 30.0, "park": 25.0, "station": 45.0, "campus": 20.0}
room = {"pier": 40.0, "park": 30.0, "station": 45.0, "campus": 25.0}
demand = {"b1": 12, "b2": 8, "b3": 15, "b4": 10, "b5": 14}
_walk = ["1 4 5 7", "2 2 4 6", "5 3 1 4", "7 4 2 3", "8 6 3 1"]
walk = {(b, s): float(w) for b, line in zip(BLOCKS, _walk) for s, w in zip(SITES, line.split())}
max_stands = 2

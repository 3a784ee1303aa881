"""Kuhn poker. Cards are 0, 1, 2, and each card owns four sequences of each player."""
from itertools import permutations

sets1, sets2 = [], []
for card in range(3):
    s = 4 * card
    sets1 += [(0, [s + 1, s + 2]), (s + 2, [s + 3, s + 4])]  # bet, check; then call, fold
    sets2 += [(0, [s + 1, s + 2]), (0, [s + 3, s + 4])]      # after a check; after a bet

A = [[0.0] * 13 for _ in range(13)]
for mine, yours in permutations(range(3), 2):
    bet, check, call, fold = range(4 * mine + 1, 4 * mine + 5)
    bet2, check2, call2, fold2 = range(4 * yours + 1, 4 * yours + 5)
    win = 1 if mine > yours else -1
    for s, t, chips in [(bet, call2, 2 * win), (bet, fold2, 1), (check, check2, win),
                        (call, bet2, 2 * win), (fold, bet2, -1)]:
        A[s][t] += chips / 6

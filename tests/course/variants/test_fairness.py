import modgen
from modgen.problems.nash.variants import NOT_MIXED, Equilibria, NashCandidate
from modgen.problems.setting.fairness import Standard


def test_a_game_with_a_pure_equilibrium_beside_the_mixed_one_is_unfair():
    assert NashCandidate(modgen.bimatrix([[2, 0], [0, 1]], [[1, 0], [0, 2]])).flaw() == NOT_MIXED
    assert not NashCandidate(modgen.king_queen()).flaw()


def test_a_game_that_shares_an_equilibrium_is_too_close_though_the_keys_differ():
    """Each has its key's answer in one block, and the other's in the other."""

    def blocks(first, second):
        rows = [[first, 0, -9, -9], [0, 1, -9, -9], [-9, -9, second, 0], [-9, -9, 0, 1]]
        return modgen.bimatrix(
            rows, [[0, 1, -9, -9], [1, 0, -9, -9], [-9, -9, 0, 1], [-9, -9, 1, 0]]
        )

    taken = Equilibria(Standard(unique=False))
    taken.add(NashCandidate(blocks(1, 2), (0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0)))
    lower = (0, 0, 0.5, 0.5, 0, 0, 0.25, 0.75)
    assert taken.has_near(NashCandidate(blocks(1, 3), lower))
    assert not taken.has_near(NashCandidate(blocks(2, 3), lower))

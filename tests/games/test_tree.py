import modgen


def test_hands_add_up_to_their_cell():
    game = modgen.one_card(3, rake="5%")
    assert (
        sum(hand.probability * hand.payoffs[1] for hand in game.hands(7, 22))
        == game.normal_form().payoff(7, 22)[1]
    )

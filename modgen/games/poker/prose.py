"""A poker game's rules and hands in sentences, for handouts and pages."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from modgen.core.numbers import percent, show
from modgen.core.words import joined
from modgen.games.poker.betting import CALL, CHECK, FOLD, RAISE, Ending, Turn, steps
from modgen.games.poker.dealing import Deal
from modgen.games.poker.pots import TIE, Pot, house_rules
from modgen.games.poker.rules import Rules

_MOST_CARDS_LISTED = 16
_VOWEL_SOUND = re.compile(r"[aeio8]|[fhlmnrsx]$|1[18]$", re.IGNORECASE)


def one_of(card: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(card) else 'a'} {card}"


def name_of(rules: Rules) -> str:
    cards = sum(copies for _, copies in rules.deck)
    shown = f", {rules.face_up} face up" if rules.face_up else ""
    return f"Poker, {cards:,} cards{shown}"


def ante_rule(rules: Rules) -> str:
    first, second = map(show, rules.antes)
    if first == second:
        return f"Each player puts an ante of {first} into the pot."
    return (
        f"Player 1 puts an ante of {first} into the pot, and player 2 an ante of {second}. Bets go "
        "on top, and nobody has to make up the difference."
    )


def _deck_rule(rules: Rules) -> str:
    count, deck = sum(copies for _, copies in rules.deck), rules.deck
    if count == len(deck) > _MOST_CARDS_LISTED and all(card.isdigit() for card, _ in deck):
        cards = f"from {deck[0][0]} (lowest) to {deck[-1][0]} (highest)"
    elif count <= _MOST_CARDS_LISTED:
        every_card = (card for card, copies in deck for _ in range(copies))
        cards = f"from low to high: {', '.join(every_card)}"
    else:
        counted = (card if copies == 1 else f"{card} ({copies:,} of them)" for card, copies in deck)
        cards = f"from low to high: {', '.join(counted)}"
    return f"The deck has {count:,} cards, {cards}."


def dealing_rules(rules: Rules, deals: Callable[[], list[Deal]]) -> list[str]:
    if rules.face_up is None:
        deal = (
            "It is shuffled, and each player is dealt one card, which the other does not see. A "
            "card that is dealt is not put back."
        )
    else:
        chances = [f"{dealt.label} with probability {dealt.chance}" for dealt in deals()]
        odds = f": {joined(chances, 'or')}" if len(chances) <= 6 else " at random"
        deal = (
            f"Player 2 holds {'one' if rules.has_ties else 'the'} {rules.face_up}, face up. Player "
            f"1 draws one of the other cards{odds}. Player 2 does not see it."
        )
    return [ante_rule(rules), f"{_deck_rule(rules)} {deal}"]


def betting_rules(rules: Rules, size_words: Sequence[str]) -> list[str]:
    sizes = zip(size_words, map(show, rules.bets), strict=True)
    amounts = joined([f"{word} ({bet})" if word.isalpha() else bet for word, bet in sizes], "or")
    replies = joined(["calls (matches it)", *(["raises"] if rules.raises else []), "folds"], "or")
    if rules.may_check:
        same = "may bet in the same way" if len(rules.bets) > 1 else f"may bet {amounts}"
        sentences = [
            f"Player 1 checks, or bets {amounts}. After a check, player 2 {same}, or check too, "
            "which ends the betting.",
            f"A player who faces a bet {replies}.",
        ]
    else:
        sentences = [f"Player 1 must bet {amounts}.", f"Player 2 sees the bet, and {replies}."]
    if rules.raises:
        then = "The other player then calls the raise or folds; nobody may raise again."
        if rules.raises > 1:
            then = (
                "The other player then calls, raises again or folds. A hand has at most "
                f"{rules.raises} raises."
            )
        sentences.append(
            "To raise is to match what the other has bet, and add as much as the opening bet. "
            f"{then}"
        )
    return sentences


def showdown_rule(rules: Rules) -> str:
    ties = ", and equal cards split the pot" if rules.has_ties else ""
    return f"A player who folds loses. Otherwise the higher card wins{ties}."


def payoff_rule(rules: Rules) -> str:
    payoff = "A payoff is what a player takes minus what they put in."
    if not rules.rake:
        return f"The winner takes the pot. {payoff}"
    cap = f", but never more than {show(rules.rake_cap)}," if rules.rake_cap else ""
    return (
        f"The house keeps {percent(rules.rake)} of the pot{cap} and the winner takes the rest. A "
        f"bet {'or raise ' if rules.raises else ''}that nobody calls goes back to the bettor and "
        f"is not raked. {payoff}"
    )


def legend(rules: Rules, size_words: Sequence[str]) -> str:
    """Say how to read the names that `Poker.choice_word` makes."""
    bet = next((word if word.isalpha() else f"bet{word}" for word in size_words), "bet")
    opening = bet if bet.startswith("bet") else f"bet {bet}"
    sentences = ["A strategy says what to do with each card."]
    if rules.face_up:
        sentences = ["Player 1's strategy says what to do with each card."]
    if rules.may_check and len(rules.bets) == 1:
        sentences.append("For player 1, check-call means: check, and call if player 2 then bets.")
    elif rules.may_check:
        sentences.append("After a check come player 1's replies to each bet, smallest first.")
    if rules.raises:
        sentences.append(f"{bet}-fold means: {opening}, and fold to a raise.")
    if rules.may_check and len(rules.bets) == 1:
        sentences.append("For player 2, bet/fold means: bet after a check, and fold to a bet.")
    elif rules.may_check:
        sentences.append(
            "Player 2's choices, between slashes, are after a check and then facing each bet."
        )
    elif len(rules.bets) > 1:
        sentences.append("Player 2's replies, between slashes, are to each bet, smallest first.")
    return " ".join(sentences)


def facing(turn: Turn, *, with_size: bool = True) -> str:
    """Say where the betting stands for the player to move, such as "facing a small bet" does."""
    opened = [action for action in turn.history if action not in (CHECK, RAISE)]
    if not opened:
        return "after a check" if turn.history else ""
    word = opened[0].removeprefix("bet").strip() if with_size else ""
    bet = "a bet"
    if word:
        bet = f"a {word} bet" if word.isalpha() else f"a bet of {word}"
    if raised := turn.history.count(RAISE):
        which = "a raise" if raised == 1 else f"raise {raised}"
        bet = f"{which} of {bet}" if word else which
    if turn.history[0] != CHECK:
        return f"facing {bet}"
    return f"facing {bet} {'after a check' if turn.player else 'after checking'}"


def telling_hands(
    rules: Rules, start: Turn, winners: Collection[int]
) -> Iterator[tuple[Ending, int | None]]:
    """Yield the endings worth working through, each with its showdown's winner if it has one."""
    endings = {step.history: step for step in steps(start) if isinstance(step, Ending)}
    bets = [action for action in start.following if action != CHECK]
    small, large = bets[0], bets[-1]
    best = next(winner for winner in (0, 1, TIE) if winner in winners)
    worst = next(winner for winner in (1, 0, TIE) if winner in winners)
    yield endings[large, CALL], best
    if rules.may_check or (small, worst) != (large, best):
        yield endings[(CHECK, CHECK) if rules.may_check else (small, CALL)], worst
    yield endings[(CHECK, large, FOLD) if rules.may_check else (large, FOLD)], None
    if rules.raises:
        yield endings[large, RAISE, CALL], best
        yield endings[small, RAISE, FOLD], None
    if TIE in winners and best != TIE:
        yield endings[small, CALL], TIE


def _moves(start: Turn, ending: Ending) -> Iterator[str]:
    step: Turn | Ending = start
    for action in ending.history:
        assert isinstance(step, Turn)
        following = step.following[action]
        words = f"{action}s"
        if isinstance(following, Turn) and following.size:
            words = f"{'raises by' if action == RAISE else 'bets'} {show(following.size)}"
        yield f"player {step.player + 1} {words}"
        step = following


def hand(start: Turn, ending: Ending, pot: Pot) -> str:
    *earlier, last = _moves(start, ending)
    sentences = [f"{', '.join(earlier).capitalize()}, and {last}."]
    if pot.uncalled:
        what = "raise" if RAISE in ending.history else "bet"
        sentences.append(f"The {what} of {show(pot.uncalled)} goes back.")
    cut, kept = pot.cut(pot.size), ""
    if cut < pot.size * pot.rake:
        share = f"{percent(pot.rake)} of that is {show(pot.size * pot.rake)}"
        kept = f". As {share}, the house keeps only the cap of {show(cut)}"
    elif cut:
        kept = f", of which the house keeps {show(cut)}"
    sentences.append(f"The pot is {show(pot.size)}{kept}.")
    payoffs, left = house_rules(pot), pot.size - cut
    if pot.winner == TIE:
        first, second = map(show, payoffs)
        sentences.append(f"Each takes {show(left / 2)}, so the payoffs are {first} and {second}.")
    else:
        winner = pot.winner
        sentences.append(
            f"Player {winner + 1} takes {show(left)} after putting in {show(pot.stakes[winner])}, "
            f"a payoff of {show(payoffs[winner])}. Player {2 - winner}'s payoff is "
            f"{show(payoffs[1 - winner])}."
        )
    return " ".join(sentences)

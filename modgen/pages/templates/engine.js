// The game itself, with no display. A leaf is an index into game.outcomes, and a decision is
// [information set, child, child, ...]. A strategy lists probabilities for each information set.

const game = JSON.parse(document.getElementById("game").textContent);
const TIE = 1e-11;

const isLeaf = (node) => typeof node === "number";
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const fromFraction = (text) => text.split("/").map(Number).reduce((top, bottom) => top / bottom);
const equilibrium = game.infosets.map((infoset) => infoset.strategy.map(fromFraction));

// A Weyl sequence through a 32-bit mixer, so that a link ending in #seed=7 replays its deals.
function seededRandom(seed, skipped = 0) {
  let state = (seed + Math.imul(skipped, 0x9e3779b9)) >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

// A seed may be any text, such as "week3".
function numberOf(text) {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 0x01000193) >>> 0, 0x811c9dc5);
}

function draw(probabilities, random) {
  let left = random();
  const index = probabilities.findIndex((probability) => (left -= probability) < 0);
  return index < 0 ? probabilities.findLastIndex((probability) => probability > 0) : index;
}

// The computer is told its information set and nothing else.
const computerAction = (infoset, random) => draw(equilibrium[infoset], random);

class Hand {
  constructor(deal, actions = []) {
    [, this.cards, this.node] = game.deals[deal];
    this.deal = deal;
    this.bets = [0, 0];
    this.moves = [];
    for (const action of actions) this.play(action);
  }

  toJSON() {
    return [this.deal, this.moves.map(({ action }) => action)];
  }

  static dealt(random) {
    return new Hand(draw(game.deals.map(([chance]) => chance), random));
  }

  get payoffs() {
    return isLeaf(this.node) ? game.outcomes[this.node] : null;
  }

  // A bet that was not called goes back to its owner.
  get pot() {
    return game.pot + (this.turn ? sum(this.bets) : 2 * Math.min(...this.bets));
  }

  get isTied() {
    return !this.turn && this.bets[0] === this.bets[1] && this.cards[0] === this.cards[1];
  }

  get turn() {
    return isLeaf(this.node) ? null : game.infosets[this.node[0]];
  }

  play(action) {
    this.moves.push({ infoset: this.node[0], action });
    this.bets[this.turn.player] += this.turn.costs[action];
    this.node = this.node[action + 1];
  }

  letComputerPlay(humanSeat, random) {
    while (this.turn && this.turn.player !== humanSeat) this.play(computerAction(this.node[0], random));
  }
}

function expectedPayoff(player, strategyOf) {
  const value = (node) =>
    isLeaf(node)
      ? game.outcomes[node][player]
      : sum(strategyOf(node[0]).map((share, action) => share && share * value(node[action + 1])));
  return sum(game.deals.map(([chance, , node]) => chance * value(node)));
}

// Best play for one player against a strategy. Each choice collects both players' payoffs,
// weighted by chance and by the opponent, and lists the player's moves that can follow it.
function bestResponse(player, against) {
  const newChoice = () => ({ payoffs: [0, 0], next: new Set() });
  const choices = game.infosets.map((infoset) => infoset.actions.map(newChoice));
  const reach = game.infosets.map(() => 0);
  const start = newChoice();

  function collect(node, weight, choice) {
    if (isLeaf(node)) {
      for (const who of [0, 1]) choice.payoffs[who] += weight * game.outcomes[node][who];
    } else if (game.infosets[node[0]].player === player) {
      reach[node[0]] += weight;
      choice.next.add(node[0]);
      choices[node[0]].forEach((own, action) => collect(node[action + 1], weight, own));
    } else {
      against[node[0]].forEach((share, action) => collect(node[action + 1], weight * share, choice));
    }
  }

  function better(one, two) {
    const lead = one[player] - two[player];
    return lead > TIE || (lead > -TIE && one[1 - player] < two[1 - player]) ? one : two;
  }

  function worth(choice) {
    const later = [...choice.next].map((infoset) => choices[infoset].map(worth).reduce(better));
    return [0, 1].map((who) => choice.payoffs[who] + sum(later.map((payoffs) => payoffs[who])));
  }

  for (const [chance, , node] of game.deals) collect(node, chance, start);
  return {
    payoffs: worth(start),
    // What each action earns on average, given what the player knows there.
    actionValues: (infoset) => choices[infoset].map((choice) => worth(choice)[player] / reach[infoset]),
  };
}

// Small helpers for building the page, and its two kinds of chart.

const byId = (id) => document.getElementById(id);
const amount = (number) => String(Number(number.toFixed(4)));

function signed(number, places) {
  const digits = Math.abs(number).toFixed(places);
  return Number(digits) === 0 ? digits : (number < 0 ? "\u2212" : "+") + digits;
}

function element(tag, attributes = {}, ...children) {
  const isDrawing = ["line", "polyline", "rect", "text"].includes(tag);
  const made = isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function gridLine(y, label) {
  return [
    element("line", { class: "grid", x1: 42, x2: 416, y1: y, y2: y }),
    element("text", { x: 40, y: y + 4, "text-anchor": "end" }, label),
  ];
}

function drawWinnings(won, expected) {
  const hands = Math.max(won.length - 1, 10);
  const extent = won.concat(expected).reduce((most, value) => Math.max(most, Math.abs(value)), game.pot);
  const unit = 10 ** Math.floor(Math.log10(extent));
  const top = Math.ceil(extent / unit) * unit;
  const x = (hand) => 42 + (374 * hand) / hands;
  const y = (value) => 98 - (88 * value) / top;
  const line = (values, kind) =>
    element("polyline", { class: kind, points: values.map((value, hand) => `${x(hand)},${y(value)}`).join(" ") });
  const chart = byId("winnings");
  chart.replaceChildren(
    ...[-top, -top / 2, 0, top / 2, top].flatMap((value) => gridLine(y(value), amount(value))),
    element("text", { x: 42, y: 205 }, "0"),
    element("text", { x: 416, y: 205, "text-anchor": "end" }, `${hands} hands`),
    line(expected, "value"),
    line(won, "actual"),
  );
  const summary = `After ${won.length - 1} hands you have ${signed(won.at(-1), 2)}; perfect play expects ${signed(expected.at(-1), 2)}.`;
  chart.setAttribute("aria-label", `Chart of your running winnings. ${summary}`);
}

function drawCurve(chart, curve) {
  const step = 374 / curve.points.length;
  const every = Math.ceil(curve.points.length / 13);
  const y = (share) => 108 - 100 * share;
  chart.append(...[0, 0.5, 1].flatMap((share) => gridLine(y(share), `${100 * share}%`)));
  curve.points.forEach((point, place) => {
    const share = equilibrium[point.infoset][point.action];
    const middle = 42 + step * (place + 0.5);
    const width = Math.min(0.8 * step, 70);
    const bar = (from, to, kind) =>
      element("rect", { class: kind, x: middle - width / 2, width, y: y(to), height: 100 * (to - from) });
    // In a one-card table, the slow play is the part of the bar that is not bet.
    const kind = point.remark.split(" ")[0];
    chart.append(...(kind === "slow" && curve.key ? [bar(0, share, ""), bar(share, 1, kind)] : [bar(0, share, kind)]));
    if (place % every === 0) chart.append(element("text", { x: middle, y: 125, "text-anchor": "middle" }, point.label));
  });
}

for (const chart of document.querySelectorAll(".curve")) drawCurve(chart, game.curves[chart.dataset.curve]);

// The strategy lab. Each cell holds an exact fraction, as text.

let labTables = recalled("localStorage", "lab") ?? [equilibriumShares(), equilibriumShares()];

// A browser renames a second download of one name, so each table gets a name of its own.
const labFile = () => `player${seat + 1}-strategy-${numberOf(labText()).toString(36)}.csv`;

// The other seat's table, or another cell, may have been changed in another tab.
function changeTables(change) {
  labTables = recalled("localStorage", "lab") ?? labTables;
  change(labTables);
  remember("localStorage", "lab", labTables);
}

function ratioOf(text) {
  const [top, bottom = "1"] = text.split("/");
  const [whole, decimals = ""] = top.split(".");
  return [BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length)];
}

function fractionText([top, bottom]) {
  const divisor = (one, other) => (other ? divisor(other, one % other) : one);
  const common = divisor(top, bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}

function restOf(texts) {
  const [top, bottom] = texts.map(ratioOf).reduce(([a, b], [c, d]) => [a * d - c * b, b * d], [1n, 1n]);
  return fractionText([top < 0n ? 0n : top, bottom]);
}

function equilibriumShares() {
  return game.infosets.map((infoset) => [...infoset.strategy]);
}

// The last action of each move takes what the others leave, so it has no column.
function labCurves() {
  const isLast = ({ infoset, action }) => action === game.infosets[infoset].actions.length - 1;
  return game.curves.filter((curve) => curve.player === seat && !isLast(curve.points[0]));
}

function labStrategy() {
  return labTables[seat].map((texts) => {
    const shares = texts.slice(0, -1).map(fromFraction);
    return [...shares, 1 - sum(shares)];
  });
}

function updateLab() {
  const strategy = labStrategy();
  const isBad = (infoset) => !strategy[infoset].every((share) => share > -1e-12);
  const inputs = [...byId("lab-table").querySelectorAll("input")];
  for (const input of inputs) input.setAttribute("aria-invalid", isBad(input.dataset.infoset));
  const bad = inputs.find((input) => isBad(input.dataset.infoset));
  byId("lab-error").hidden = !bad;
  byId("download").disabled = Boolean(bad);
  if (bad) {
    byId("lab-error").textContent = `${bad.getAttribute("aria-label")}: give a percentage or a fraction, and no more than 100% in all.`;
  }
  byId("command").textContent = bad ? "" : `${game.command} --against ${labFile()}`;
  const mine = (infoset) => (game.infosets[infoset].player === seat ? strategy : equilibrium)[infoset];
  const response = bad ? [] : bestResponse(1 - seat, strategy).payoffs;
  const figures = { equilibrium: bad || expectedPayoff(seat, mine), exploited: response[seat], response: response[1 - seat] };
  for (const [name, value] of Object.entries(figures)) byId(`lab-${name}`).textContent = bad ? "\u2013" : signed(value, 4);
}

function typedShare(text) {
  const typed = text.replace(/\s*\/\s*/, "/").trim().replace(",", ".");
  if (/^\d{1,12}\/[1-9]\d{0,11}$/.test(typed)) return typed;
  const [, percentage] = typed.match(/^(\d{1,3}(?:\.\d{0,16})?|\.\d{1,16})\s*%?$/) ?? [];
  return percentage ? fractionText(ratioOf(`${percentage}/100`)) : "NaN";
}

function labInput(curve, point) {
  const share = fromFraction(labTables[seat][point.infoset][point.action]);
  const input = element("input", {
    autocomplete: "off",
    "data-infoset": point.infoset,
    "aria-label": `${curve.title}, ${curve.axis.toLowerCase()} ${point.label}`,
    value: Number.isNaN(share) ? "" : Number((100 * share).toFixed(2)),
  });
  input.addEventListener("input", () => {
    changeTables((tables) => (tables[seat][point.infoset][point.action] = typedShare(input.value)));
    updateLab();
    byId("lab-results").scrollIntoView({ block: "nearest" });
  });
  return element("td", { class: "number" }, input);
}

function labHeading(curve) {
  const [{ infoset, action }] = curve.points;
  const { actions } = game.infosets[infoset];
  const rest = action === actions.length - 2 ? [element("small", {}, `the rest: ${actions.at(-1)}`)] : [];
  return element("th", { scope: "col", class: "number" }, `${curve.title} (%)`, ...rest);
}

function labRows(curves) {
  const [first] = curves;
  const headings = curves.map(labHeading);
  const rows = first.points.map(({ label }, k) =>
    element("tr", {}, element("th", { scope: "row" }, label), ...curves.map((curve) => labInput(curve, curve.points[k]))),
  );
  const head = element("tr", {}, element("th", { scope: "col" }, first.axis), ...headings);
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}

function buildLab() {
  const curves = labCurves();
  const groups = [...new Set(curves.map((curve) => curve.group))];
  const tables = groups.map((group) => labRows(curves.filter((curve) => curve.group === group)));
  byId("lab-table").replaceChildren(...tables);
  updateLab();
}

function labCsv() {
  const texts = labTables[seat];
  const curves = labCurves();
  if (curves[0]?.key) {
    const rows = curves[0].points.map(({ label }, k) => [label, ...curves.map((curve) => texts[curve.points[k].infoset][0])]);
    return [["card", ...curves.map((curve) => curve.key)], ...rows];
  }
  const rows = game.infosets.flatMap((infoset, k) => {
    const typed = texts[k].slice(0, -1);
    const shares = [...typed, restOf(typed)];
    return infoset.player === seat ? shares.map((share, action) => [seat + 1, infoset.name, infoset.actions[action], share]) : [];
  });
  return [["player", "information set", "action", "probability"], ...rows];
}

function labText() {
  const quoted = (cell) => (`${cell}`.includes(",") ? `"${cell}"` : cell);
  return labCsv().map((row) => `${row.map(quoted).join(",")}\n`).join("");
}

const PRESETS = {
  equilibrium: equilibriumShares,
  even: () => game.infosets.map(({ actions }) => actions.map(() => `1/${actions.length}`)),
  first: () => game.infosets.map(({ actions }) => actions.map((_, k) => (k === 0 ? "1" : "0"))),
  last: () => game.infosets.map(({ actions }) => actions.map((_, k) => (k === actions.length - 1 ? "1" : "0"))),
};

for (const preset of document.querySelectorAll("[data-preset]")) {
  preset.addEventListener("click", () => {
    changeTables((tables) => (tables[seat] = PRESETS[preset.dataset.preset]()));
    buildLab();
  });
}

byId("download").addEventListener("click", () => {
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(labText())}`;
  element("a", { href, download: labFile() }).click();
});

byId("seat").addEventListener("change", buildLab);
for (const moment of ["pageshow", "storage"]) {
  window.addEventListener(moment, () => {
    labTables = recalled("localStorage", "lab") ?? labTables;
    buildLab();
  });
}
buildLab();

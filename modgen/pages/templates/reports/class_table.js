// Search, filter and sort the table of students. The tab remembers the filter and the order.
const body = document.querySelector("#students tbody");
const headings = [...document.querySelectorAll("#students thead th")];
const search = document.getElementById("search");
const filter = document.getElementById("filter");
const section = document.getElementById("section-filter");
const VIEW = `modgen table ${location.pathname}`;
const view = JSON.parse(sessionStorage.getItem(VIEW)) ?? { filter: "", sorts: [] };

// These letters are no other letter with an accent, so Unicode does not take them apart.
const LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f'\u2019\u02bc]/g, "");
  return [...plain].map((letter) => LETTERS[letter] ?? letter).join("").split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);
}

const rows = [...body.rows].map((element) => ({
  element,
  tags: element.dataset.tags.split(" "),
  cells: [...element.cells].map((cell) => cell.textContent.trim()),
  words: wordsOf(`${element.cells[0].textContent} ${element.dataset.ids} ${element.lastElementChild.textContent}`),
}));

// A whole word fits better than the start of one, and that better than its middle.
function fit(row, typed) {
  const ways = [(own, word) => own === word, (own, word) => own.startsWith(word), (own, word) => own.includes(word)];
  return ways.filter((way) => typed.every((word) => row.words.some((own) => way(own, word)))).length;
}

function narrow() {
  const typed = wordsOf(search.value);
  for (const row of rows) {
    const isChosen = (!filter.value || row.tags.includes(filter.value)) && (!section?.value || row.element.dataset.section === section.value);
    row.fit = isChosen ? fit(row, typed) : 0;
    row.element.hidden = !row.fit;
  }
  document.getElementById("count").textContent = `${rows.filter((row) => row.fit).length} of ${rows.length} students`;
}

function sortBy([column, direction]) {
  const points = (text) => (isNaN(parseFloat(text)) ? -1 : parseFloat(text));
  const compare = headings[column].matches(".number")
    ? (a, b) => points(a) - points(b)
    : new Intl.Collator(undefined, { numeric: true }).compare;
  rows.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
  body.replaceChildren(...rows.map((row) => row.element));
  for (const one of headings) one.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
}

function change(changes) {
  sessionStorage.setItem(VIEW, JSON.stringify(Object.assign(view, changes)));
}

headings.forEach((heading, column) =>
  heading.addEventListener("click", () => {
    const sort = [column, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1];
    sortBy(sort);
    change({ sorts: [...view.sorts.filter(([other]) => other !== column), sort] });
  }),
);
search.addEventListener("input", narrow);
search.addEventListener("keydown", (event) => {
  const best = rows.reduce((one, other) => (other.fit > one.fit ? other : one));
  if (event.key === "Enter" && best.fit) best.element.querySelector("a").click();
});
filter.addEventListener("change", () => change({ filter: filter.value }));
for (const select of [filter, section]) select?.addEventListener("change", narrow);
document.getElementById("my-section")?.addEventListener("change", (event) => event.target.form.submit());

view.sorts.filter(([column]) => column < headings.length).forEach(sortBy);
filter.value = view.filter;
document.getElementById("controls").hidden = false;
window.addEventListener("pageshow", () => {
  narrow();
  if (location.hash === "#search") search.focus();
});

// Search, filter and sort the table of students.
const body = document.querySelector("#students tbody");
const headings = [...document.querySelectorAll("#students thead th")];
const search = document.getElementById("search");
const filter = document.getElementById("filter");
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const rows = [...body.rows].map((element) => ({
  element,
  tags: element.dataset.tags.split(" "),
  cells: [...element.cells].map((cell) => cell.textContent.trim()),
  text: plain(`${element.cells[0].textContent} ${element.dataset.ids} ${element.lastElementChild.textContent}`),
}));

function narrow() {
  const words = plain(search.value).split(/[\s,]+/);
  for (const row of rows) {
    const fits = words.every((word) => row.text.includes(word)) && (!filter.value || row.tags.includes(filter.value));
    row.element.hidden = !fits;
  }
  const shown = rows.filter((row) => !row.element.hidden).length;
  document.getElementById("count").textContent = `${shown} of ${rows.length} students`;
}

function sortBy(heading) {
  const column = headings.indexOf(heading);
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const points = (text) => (isNaN(parseFloat(text)) ? -1 : parseFloat(text));
  const compare = heading.matches(".number")
    ? (a, b) => points(a) - points(b)
    : new Intl.Collator(undefined, { numeric: true }).compare;
  rows.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
  body.replaceChildren(...rows.map((row) => row.element));
  for (const one of headings) one.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
search.addEventListener("input", narrow);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") body.querySelector("tr:not([hidden]) a")?.click();
});
filter.addEventListener("change", narrow);
window.addEventListener("pageshow", narrow);
document.getElementById("controls").hidden = false;

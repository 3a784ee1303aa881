// The keys act on one form: the one last chosen, or else the first that is open.
const panels = [...document.querySelectorAll(".decide")];
let active = null;

function activate(panel) {
  active = panel ?? null;
  for (const one of panels) one.classList.toggle("active", one === active);
}

function choose(value, nextField) {
  active.open = true;
  active.querySelector(`[name=decision][value=${value}]`).checked = true;
  if (value !== "points") active.querySelector("[name=points]").value = "";
  active.querySelector(`[name=${nextField}]`).focus();
  active.querySelector("[name=comment]").dispatchEvent(new Event("input", { bubbles: true }));
}

activate(
  document.getElementById(location.hash.slice(1))?.querySelector(".decide[open]") ??
    document.querySelector(".decide[open], section.decide"),
);
for (const panel of panels) {
  panel.addEventListener("focusin", () => activate(panel));
  const points = panel.querySelector("[name=points]");
  points?.addEventListener("input", () => choose("points", "points"));
  for (const radio of panel.querySelectorAll("[name=decision]:not([value=points])")) {
    radio.addEventListener("input", () => (points.value = ""));
  }
}

// Typing beside an answer chooses that answer.
for (const box of document.querySelectorAll("[data-chooses]")) {
  box.addEventListener("input", () => (box.form.elements.answer.value = box.dataset.chooses));
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) {
    event.preventDefault();
    (event.target.form ?? active)?.querySelector("button.main")?.click();
  }
  if (!isShortcut(event)) return;
  const numbered = panels.find((panel) => panel.dataset.number === event.key);
  const choice = { p: ["pass", "comment"], f: ["fail", "comment"], s: ["points", "points"] }[event.key];
  if (numbered) {
    numbered.open = true;
    activate(numbered);
    numbered.scrollIntoView({ block: "nearest" });
  } else if (choice && active?.querySelector("[name=decision]")) {
    event.preventDefault();
    choose(...choice);
  }
});

const ticked = document.getElementById("ticked");
if (ticked) {
  const boxes = [...document.querySelectorAll(".member [name=target]")];
  const count = () => (ticked.textContent = `${boxes.filter((box) => box.checked).length} of ${boxes.length} ticked`);
  document.getElementById("tick-undecided").addEventListener("click", () => {
    for (const box of boxes) box.checked = !("decided" in box.dataset);
    boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
  });
  document.addEventListener("input", count);
  count();
}

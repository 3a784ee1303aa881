// The keys act on one form: the one last chosen, or else the first that is open.
const panels = [...document.querySelectorAll(".decide")];
let active = null;
let isSaving = false;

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
    radio.addEventListener("change", () => (points.value = ""));
  }
}

// Typing beside an answer chooses that answer.
for (const box of document.querySelectorAll("[data-chooses]")) {
  box.addEventListener("input", () => (box.form.elements.answer.value = box.dataset.chooses));
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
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

// What is typed in one part's form outlasts the saving of another's.
const draftKey = (form) => location.pathname + form.querySelector("[name=target]").value;
const partForms = [...document.querySelectorAll("details.decide form")];
for (const form of partForms) {
  const draft = JSON.parse(sessionStorage.getItem(draftKey(form)));
  if (draft) {
    for (const [name, value] of draft) {
      const choice = [...form.querySelectorAll(`[type=radio][name=${name}]`)].find((one) => one.value === value);
      if (choice) choice.checked = true;
      else form.elements[name].value = value;
    }
    form.parentElement.open = true;
    form.querySelector(".unsaved").hidden = false;
  }
  form.addEventListener("input", () => {
    const typed = [...new FormData(form)].filter(([name]) => name !== "target");
    sessionStorage.setItem(draftKey(form), JSON.stringify(typed));
  });
}
document.addEventListener("submit", (event) => {
  isSaving = true;
  if (partForms.includes(event.target)) sessionStorage.removeItem(draftKey(event.target));
});
window.addEventListener("beforeunload", (event) => {
  const isTyped = (box) => box.value !== box.defaultValue;
  if (!isSaving && [...document.querySelectorAll("textarea")].some(isTyped)) event.preventDefault();
});

const ticked = document.getElementById("ticked");
if (ticked) {
  const boxes = [...document.querySelectorAll(".member [name=target]")];
  const count = () => (ticked.textContent = `${boxes.filter((box) => box.checked).length} of ${boxes.length} ticked`);
  document.getElementById("tick-undecided").addEventListener("click", () => {
    for (const box of boxes) box.checked = !("decided" in box.dataset);
    count();
  });
  document.addEventListener("change", count);
  count();
}

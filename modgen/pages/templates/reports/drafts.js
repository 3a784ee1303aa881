// Whatever is typed in any form stays in this browser until it is saved or discarded. Each page
// that is open keeps drafts of its own, so that two tabs cannot erase each other's.
const [, token, ...pathParts] = location.pathname.split("/");
const thisPage = pathParts.join("/");
const draftPrefix = `modgen desk ${document.querySelector("main").dataset.folder} `;
const draftForms = [...document.querySelectorAll("form[data-draft]")];
const thisVisit = crypto.randomUUID();
const takenOver = new Map();

const ownKey = (form) => `${draftPrefix}${thisVisit} ${form.dataset.draft}`;
const fieldsOf = (form) => [...form.elements].filter((one) => one.matches("textarea, input:not([type=hidden])"));
const isChoice = (field) => field.matches("[type=radio], [type=checkbox]");
const isChanged = (field) => (isChoice(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);

// A tick is known by its student and subject, since the rest of its value changes with a decision.
function fieldId(field) {
  if (field.name === "target") return JSON.stringify(JSON.parse(field.value).slice(0, 2));
  return isChoice(field) ? `${field.name} ${field.value}` : field.name;
}

function storedDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(draftPrefix));
  const drafts = keys.map((key) => ({ key, ...JSON.parse(localStorage[key]) }));
  return drafts.sort((one, other) => other.time - one.time);
}

function draftOf(form) {
  const changed = fieldsOf(form).filter(isChanged);
  const values = changed.map((field) => [fieldId(field), isChoice(field) ? field.checked : field.value]);
  const draft = { page: thisPage, title: document.title, form: form.dataset.draft, time: Date.now() };
  return changed.length ? { ...draft, values: Object.fromEntries(values) } : null;
}

function forgetDraft(form) {
  const earlier = takenOver.get(form);
  const isAsTaken = earlier && storedDrafts().some(({ key, time }) => key === earlier.key && time === earlier.time);
  if (isAsTaken) localStorage.removeItem(earlier.key);
  takenOver.delete(form);
  localStorage.removeItem(ownKey(form));
}

function keepDraft(form) {
  const draft = draftOf(form);
  forgetDraft(form);
  if (draft) localStorage.setItem(ownKey(form), JSON.stringify(draft));
  form.querySelector(".unsaved").hidden = !draft;
}

function restoreDraft(form, draft) {
  for (const field of fieldsOf(form).filter((one) => fieldId(one) in draft.values)) {
    field[isChoice(field) ? "checked" : "value"] = draft.values[fieldId(field)];
  }
  takenOver.set(form, draft);
  form.closest("details")?.setAttribute("open", "");
  form.querySelector(".unsaved").hidden = false;
}

// A draft whose form is gone, as when a colleague has answered its question, is shown as text.
function listDraft(draft) {
  const box = document.getElementById("other-drafts");
  const [entry, link, text, discard] = ["div", "a", "p", "button"].map((name) => document.createElement(name));
  Object.assign(link, { href: `/${token}/${draft.page}#${draft.form}`, textContent: draft.title });
  Object.assign(text, { className: "comment", textContent: draft.values.comment ?? "" });
  discard.textContent = "Discard";
  discard.addEventListener("click", () => {
    localStorage.removeItem(draft.key);
    entry.remove();
    box.hidden = !box.querySelector("div");
  });
  entry.append(link, " ", discard, text);
  box.append(entry);
  box.hidden = false;
}

for (const draft of storedDrafts()) {
  const isHere = draft.page === thisPage;
  const form = draftForms.find((one) => isHere && one.dataset.draft === draft.form);
  if (form && !takenOver.has(form)) restoreDraft(form, draft);
  else if (isHere ? draft.values.comment : thisPage === "report.html") listDraft(draft);
}

for (const form of draftForms) {
  form.addEventListener("input", () => keepDraft(form));
  form.querySelector(".discard").addEventListener("click", () => {
    form.reset();
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

// Another tab may have taken over and saved what is still being typed here.
window.addEventListener("pagehide", () => draftForms.filter((form) => !form.dataset.isSaved && !takenOver.has(form) && draftOf(form)).forEach(keepDraft));
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

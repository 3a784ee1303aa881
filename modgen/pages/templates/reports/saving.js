// Every form is posted from here. The page is left only once the desk has answered, so a refusal,
// a closed desk or a second click loses nothing and reports nothing false.
const LAST_SAVED = `${draftPrefix}last saved`;
const CLOSED =
  "Nothing was saved, since this desk has been closed. Run modgen review again and open its new address. " +
  "What you typed will be there.";
let isSaving = false;

function showRefusal(text) {
  const refusal = Object.assign(document.createElement("p"), { className: "notice refusal", textContent: text });
  refusal.setAttribute("role", "alert");
  document.getElementById("tray").replaceChildren(refusal);
}

function showChanges(form, changes) {
  const list = form.querySelector(".changes");
  const item = (text, className) => Object.assign(document.createElement("li"), { textContent: text, className });
  const items = changes.map(([words, isGrave]) => item(words, isGrave ? "fail" : ""));
  list.replaceChildren(item("Nothing is saved yet. Save again to make these changes.", "review"), ...items);
  list.hidden = false;
}

async function post(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  if (form.querySelector(".changes:not([hidden])")) body.set("is_confirmed", "yes");
  try {
    const response = await fetch(form.getAttribute("action") || location.pathname, { method: "POST", body });
    return await response.json();
  } catch {
    return { refusal: CLOSED };
  }
}

// Undoing the last decision brings back what was typed for it, to be corrected.
function noteDone(form) {
  if (form.dataset.draft) {
    sessionStorage.setItem(LAST_SAVED, JSON.stringify(draftOf(form)));
    forgetDraft(form);
    form.dataset.isSaved = "yes";
  } else if (form.matches(".notice") && JSON.parse(sessionStorage.getItem(LAST_SAVED))) {
    localStorage.setItem(`${draftPrefix}${thisVisit} undone`, sessionStorage.getItem(LAST_SAVED));
    sessionStorage.removeItem(LAST_SAVED);
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  if (form.dataset.draft) keepDraft(form);
  const answer = await post(form, event.submitter);
  if (answer.is_done) noteDone(form);
  if (answer.go) {
    const isThisPage = new URL(answer.go, location).href.split("#")[0] === location.href.split("#")[0];
    return isThisPage ? location.reload() : location.assign(answer.go);
  }
  if (answer.changes) showChanges(form, answer.changes);
  else showRefusal(answer.refusal);
  isSaving = false;
});

// The second half of a double click would confirm changes unread, or land on the next student.
document.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
for (const form of draftForms) form.addEventListener("input", () => (form.querySelector(".changes").hidden = true));

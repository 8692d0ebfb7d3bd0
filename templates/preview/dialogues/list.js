// A list of questions, pasted or from a file: shown as it was read, with a say in what each column and row is.

import { make, refill, worded } from "../dom.js";
import { dialogue, dismiss, notify } from "../notices.js";
import { ask, fileButton, megabytes, told, upload } from "../server.js";
import { known, t } from "../words.js";

const ROLES = ["question", "answer", "choice", "wrong", "choices", "topic", "level", "picture", ""];
const SEVERAL = ["choice", "wrong", ""];
const MOST_SHOWN = 100;
const TYPING_MS = 300;

function roleLabel(role) {
  const [kind, language] = role.split(" ");
  const word = `list.role.${kind || "none"}`;
  return (known(word) ? t(word) : kind) + (language ? ` (${language})` : "");
}

/** `take` gets the name of the list's file in the game's folder. `first` is a file to begin with. */
export function listDialogue(take, first) {
  let source = null; // the file that was read, and whether it goes in as it is
  let table = null;
  let timer = null;
  let reading = Promise.resolve();
  const shown = make("div", "as-read");

  function read(file, asItIs) {
    reading = reading.then(async () => {
      dismiss("upload", "write-list");
      table = file.size || asItIs ? await upload("table", file) : null;
      source = { file, asItIs };
      show();
    });
  }

  function readPasted() {
    clearTimeout(timer);
    timer = null;
    read(new File([pasted.value.trim() && pasted.value], "questions.txt"), false);
  }

  function readFile([file]) {
    pasted.value = "";
    read(file, true);
  }

  function changed() {
    source.asItIs = false;
    table.findings = [];
    show();
  }

  /** A role that only one column can have changes places with this column's. */
  function setRole(column, role) {
    const holder = table.roles.indexOf(role);
    if (holder >= 0 && !SEVERAL.includes(role)) table.roles[holder] = table.roles[column];
    table.roles[column] = role;
    changed();
  }

  function head(role, column) {
    const options = [...new Set([...ROLES, ...table.roles])].map((each) =>
      make("option", { value: each }, roleLabel(each)),
    );
    const onchange = ({ target }) => setRole(column, target.value);
    return make(
      "th",
      "",
      make("select", { value: role, "aria-label": t("list.column", { n: column + 1 }), onchange }, options),
    );
  }

  const numberOf = (row) => table.rows.filter((each) => each.read).indexOf(row) + 1;

  function placeOf(finding) {
    const n = numberOf(table.rows.find((row) => row.line === finding.line));
    return n > 0 && make("b", "", `${t("form.numbered.question", { n })}: `);
  }

  function line(row, at) {
    function onchange({ target }) {
      row.read = target.checked;
      changed();
    }
    const tick = make("input", {
      type: "checkbox",
      checked: row.read,
      "aria-label": t("list.row", { n: at + 1 }),
      onchange,
    });
    return make(
      "tr",
      !row.read ? "left-out" : table.findings.some((each) => each.line === row.line) ? "doubted" : "",
      make("td", "", make("label", "ticked small", tick, row.read && String(numberOf(row)))),
      row.cells.map((cell, column) => make("td", table.roles[column] ? "" : "left-out", cell)),
    );
  }

  function show() {
    if (!table) return refill(shown, []);
    const more = table.rows.length - MOST_SHOWN;
    const grid = make(
      "table",
      "",
      make("thead", "", make("tr", "", make("td"), table.roles.map(head))),
      make("tbody", "", table.rows.slice(0, MOST_SHOWN).map(line)),
    );
    return refill(shown, [
      make("h3", "", t("questions.count", { count: table.rows.filter((row) => row.read).length })),
      make("p", "small", t("list.check")),
      table.findings.slice(0, 3).map((each) => make("p", "doubt", placeOf(each), worded(each.message))),
      make("div", "scrolling", grid),
      more > 0 && make("p", "small", t("questions.and_more", { count: more })),
    ]);
  }

  async function stored() {
    if (source.asItIs) return upload("list", source.file);
    const rows = table.rows.filter((row) => row.read).map((row) => row.cells);
    const stem = pasted.value ? t("list.file_name") : source.file.name.replace(/\.[^.]*$/, "");
    const answer = await ask("write-list", { stem, roles: table.roles, rows });
    return answer?.failed ? notify("write-list", told(answer.findings)) : answer;
  }

  async function use() {
    if (timer) readPasted();
    await reading;
    if (!table) notify("upload", t("list.nothing"));
    const answer = table && (await stored());
    return Boolean(answer) && take(answer.name);
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(readPasted, TYPING_MS);
  }

  const pasted = make("textarea", {
    rows: 8,
    placeholder: t("list.example"),
    "aria-label": t("list.paste"),
    spellcheck: "false",
    oninput,
  });
  const chooser = make(
    "div",
    "row",
    fileButton(t("list.choose"), "list", readFile),
    make("p", "small", t("list.limits", { size: megabytes("list") })),
  );
  const box = dialogue({
    title: t("list.title"),
    wide: true,
    body: [make("p", "about", t("list.paste")), pasted, chooser, shown],
    actions: [{ label: t("cancel") }, { label: t("list.use"), run: use, main: true }],
  });
  box.classList.add("list");
  box.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    readFile(event.dataTransfer.files);
  });
  if (first) readFile([first]);
  else pasted.focus();
}

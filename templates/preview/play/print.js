// The print dialogue: every option of `build`, beside what they would print.

import {
  ask,
  button,
  dialogue,
  download,
  make,
  notify,
  percent,
  remember,
  remembered,
  setPrinting,
  settled,
  t,
  text,
  told,
  worded,
} from "../shell.js";
import { picture } from "./parts.js";
import { documentName, optionField, optionName } from "./print_fields.js";

const PAUSE = 350;
/** The sections whose options stay with one game. */
const OF_THE_GAME = ["present", "class"];
const MOST_GAMES = 30;
const GOOD_SQUARE_MM = 14.5;

/** Messages name options as the command line does. */
const inOurWords = (message) =>
  worded(
    message.replace(/`?--([a-z-]+)`?/g, (_, flag) =>
      t("print.quoted", { words: optionName(flag.replaceAll("-", "_").replace(/^format$/, "formats")) }),
    ),
  );

const line = (className, words) => make("p", className, ...inOurWords(words));

/** The options that count, after greying out those that do not. */
function readOptions(fields) {
  const given = Object.fromEntries(fields.map((each) => [each.name, each.read()]));
  for (const { element, needs, not_with: notWith } of fields) {
    element.disabled = Boolean((needs && !given[needs]) || (notWith && given[notWith]));
  }
  const counts = ({ name, element, hidden }) => !element.disabled && !hidden && given[name] !== null;
  return Object.fromEntries(fields.filter(counts).map(({ name }) => [name, given[name]]));
}

function sections(fields, options) {
  return [...new Set(fields.map((each) => each.section))].map((name) => {
    const own = fields.filter((each) => each.section === name);
    const isUsed = own.some((each) => each.name in options && String(options[each.name]) !== String(each.default));
    const grid = make("div", "print-grid", ...own.map((each) => each.element));
    const section = make("details", "", make("summary", "", t(`print.section.${name}`)), grid);
    return Object.assign(section, { open: name === "paper" || isUsed, id: `print-${name}` });
  });
}

function summary(plan, options, save) {
  const sheet = ({ name, pages, picture: svg }) => {
    const caption = [make("b", "", documentName(name)), make("span", "small", t("print.pages", { count: pages }))];
    const element = button(make("span", "print-thumb", picture(svg)), () => save(name), "print-sheet");
    element.append(...caption);
    element.title = t("print.only", { name: documentName(name) });
    element.dataset.document = name;
    return element;
  };
  const [isSmall, more] = [plan.square_mm < GOOD_SQUARE_MM && options.sheets < 4, 2 * options.sheets];
  function enlarge() {
    const control = document.querySelector(".print-dialogue [name=sheets] input");
    control.value = more;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const groups = plan.groups.map(([size, count]) => t("print.groups", { count, size })).join(", ");
  const facts = [
    groups,
    plan.in_time !== null && t("print.in_time", { share: percent(plan.in_time) }),
    [
      t("print.squares", { size: Math.round(plan.square_mm) }),
      isSmall && [` ${t("sheets.larger")} `, button(t("sheets.use_more", { count: more }), enlarge, "link")],
    ],
    t(plan.two_sided ? "print.two_sided" : "print.actual_size"),
    plan.documents.some(({ name }) => name === "answers") && !options.group_keys && t("print.answers_apart"),
  ];
  return [
    make("h3", "", `${documentName(plan.main.name)}: ${t("print.pages", { count: plan.main.pages })}`),
    plan.errors.length && line("print-error", `${t("print.unplayable")} ${plan.errors.join(" ")}`),
    make("div", "print-sheets", ...plan.documents.map(sheet)),
    make("p", "small", t("print.singly")),
    make("ul", "", ...facts.filter(Boolean).map((words) => make("li", "", words))),
    ...plan.warnings.map((words) => line("print-warning", words)),
  ].filter(Boolean);
}

export async function openPrinting() {
  await settled();
  const form = await ask("print_form", { text: text() });
  if (form?.failed) notify("print", `${t("print.mistakes")} ${told(form.findings.slice(0, 3))}`);
  if (!form?.controls || document.querySelector(".print-dialogue")) return;

  const title = document.querySelector("#title").textContent;
  const byGame = remembered("print_by_game") ?? [];
  const kept = { ...remembered("print"), ...new Map(byGame).get(title) };
  const fields = form.controls.map((control) => optionField(control, kept[control.name]));
  const preview = Object.assign(make("div", "print-preview"), { role: "status" });
  const controls = make(
    "div",
    "print-controls",
    ...sections(fields, readOptions(fields)),
    button(t("print.reset"), reset, "link"),
  );
  const box = dialogue({
    title: t("print.title"),
    body: [make("div", "print-columns", controls, preview)],
    actions: [{ label: t("print.download"), run: saveAll, main: true }],
    wide: true,
  });
  box.classList.add("print-dialogue");
  const main = box.querySelector("button.main");
  const done = make("p", { class: "print-done", role: "status" });
  main.before(done);
  let [planning, timer, planned, plan] = [Promise.resolve()];

  /** One at a time, and only for the options as they then are. */
  function refresh() {
    clearTimeout(timer);
    planning = planning.then(async () => {
      const options = readOptions(fields);
      if (box.open && planned !== JSON.stringify(options)) {
        planned = JSON.stringify(options);
        show((plan = await ask("print_plan", { text: text(), options })), options);
      }
      preview.ariaBusy = String(planned !== JSON.stringify(readOptions(fields)));
    });
    return planning;
  }

  function reset() {
    remember("print", {});
    remember(
      "print_by_game",
      byGame.filter(([name]) => name !== title),
    );
    box.close();
    box.remove();
    openPrinting();
  }

  function show(answer, options) {
    if (!box.open) return;
    main.textContent = t(answer?.errors?.length ? "print.download_anyway" : "print.download");
    if (!answer?.main) {
      planned = answer && planned;
      preview.replaceChildren(
        line("print-error", answer ? (answer.refused ?? told(answer.findings)) : t("print.no_answer")),
      );
      return;
    }
    preview.replaceChildren(...summary(answer, options, save));
    const chosen = (ofTheGame) =>
      Object.fromEntries(
        fields
          .filter((each) => OF_THE_GAME.includes(each.section) === ofTheGame)
          .map((each) => [each.name, each.hidden ? kept[each.name] : each.read()]),
      );
    remember("print", chosen(false));
    remember("print_by_game", [...byGame.filter(([name]) => name !== title).slice(-MOST_GAMES), [title, chosen(true)]]);
    setPrinting({ paper: options.paper, ink: options.ink, sheets: options.sheets ?? 1 });
  }

  async function save(document) {
    done.textContent = t("print.drawing");
    const force = Boolean(plan?.errors?.length);
    const file = await ask("print_file", { text: text(), options: readOptions(fields), document, force });
    done.textContent = file instanceof File ? t("print.done", { name: file.name }) : "";
    if (file instanceof File) download(file);
    else if (file) preview.replaceChildren(line("print-error", told(file.findings)));
  }

  /** The dialogue stays open, since the answers and other single sheets may be wanted too. */
  async function saveAll() {
    await refresh();
    if (plan?.main) await save(String(readOptions(fields).formats ?? "pdf") === "pdf" ? plan.main.name : "");
    else preview.scrollIntoView({ block: "nearest" });
    return false;
  }

  controls.addEventListener("input", () => {
    readOptions(fields);
    done.textContent = "";
    preview.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
  controls.addEventListener("change", () => controls.dispatchEvent(new Event("input")));
  preview.ariaBusy = "true";
  preview.append(make("p", "", t("print.drawing")));
  refresh();
}

// One game under way: sends each click to the engine, and shows what comes of it.

import { ask, button, make, t } from "../shell.js";
import { inPanel, onCard, spoken } from "./asking.js";
import { animate, pace, wait } from "./pace.js";
import { own, picture } from "./parts.js";
import { scoreRows } from "./scores.js";
import { hush, say } from "./voice.js";

const MOST_PARAGRAPHS = 200;

export class Table {
  /** `hooks` are `changed`, `gone`, `again` and `leave`. `members` has each seat's list of names. */
  constructor({ sitting, seats, moment, members }, board, hooks) {
    Object.assign(this, { sitting, seats, members, board, hooks, box: board.box });
    this.scores = make("ol", "play-scores");
    this.turn = make("h2", "play-turn");
    this.dice = make("div", "play-dice");
    this.prompt = Object.assign(make("div", "play-prompt"), { tabIndex: -1 });
    this.story = Object.assign(make("div", "play-story"), { role: "log", lang: this.box.language, tabIndex: 0 });
    this.story.ariaLabel = t("play.story");
    this.stage = make("div", "play-stage", make("div", "play-heading", this.turn, this.dice), this.prompt);
    this.panel = make("div", "play-table", this.stage, this.scores, this.story);
    this.overlay = Object.assign(make("div", "play-overlay"), { hidden: true, tabIndex: -1, role: "group" });
    board.seat(seats, moment);
    this.moment = moment;
  }

  /** While it is paused, or out of sight, the computer's players wait. */
  hold(reason, held) {
    this[reason] = held;
    if (held) hush();
    else if (!this.busy) this.arrive(this.moment);
  }

  close() {
    this.closed = true;
    this.dismissCard?.();
    this.board.clearTargets();
    hush();
  }

  undo() {
    if (!this.busy) return this.send({ undo: true });
    this.wantsUndo = pace.hurried = true;
    this.dismissCard?.();
    return hush();
  }

  async send(fields) {
    if (this.busy || this.closed) return;
    this.busy = true;
    this.panel.dataset.asks = "";
    this.board.clearTargets();
    if (this.prompt.contains(document.activeElement)) this.focus(this.prompt);
    this.prompt.replaceChildren();
    hush();
    const moment = await ask("play_move", { sitting: this.sitting, number: this.moment.number, ...fields });
    if (moment?.gone) return this.hooks.gone();
    if (moment && fields.undo) this.forget(moment.number);
    if (moment?.beats.length) this.cover();
    for (const beat of moment?.beats ?? []) if (!this.closed) await this.show(beat, moment.number);
    const { wantsUndo } = this;
    this.busy = this.wantsUndo = pace.hurried = false;
    if (this.closed) return;
    this.paused ||= !moment && this.moment.prompt.kind === "auto";
    this.moment = moment ?? this.moment;
    if (wantsUndo) await this.undo();
    else this.arrive(this.moment);
  }

  forget(number) {
    for (const sentence of this.story.querySelectorAll("span"))
      if (Number(sentence.dataset.number) > number) sentence.remove();
    for (const paragraph of this.story.querySelectorAll("p:empty")) paragraph.remove();
    this.dice.replaceChildren();
  }

  write({ say: words, opens, seat }, number) {
    if (!words) return;
    if (opens || !this.story.lastChild) {
      this.story.append(Object.assign(make("p"), { dir: "auto" }));
      this.story.lastChild.style.setProperty("--seat", this.board.look(seat).color);
    }
    const sentence = make("span", "", `${words} `);
    sentence.dataset.number = number;
    this.story.lastChild.append(sentence);
    if (this.story.childElementCount > MOST_PARAGRAPHS) this.story.firstChild.remove();
    this.story.scrollTop = this.story.scrollHeight;
  }

  async show(beat, number) {
    if (beat.opens && this.seats[beat.seat].computer) await wait(500);
    if (beat.kind === "throw") await this.roll(beat);
    this.write(beat, number);
    const shown = {
      walk: () => this.board.move(beat).then(() => wait(250)),
      jump: () => this.board.move(beat).then(() => wait(250)),
      rival: () => this.board.moveRival(beat.to),
      pay: () => this.board.pay(beat),
      card: () => this.showCard(beat),
      throw: () => wait(400),
      tell: () => wait(800),
    };
    await Promise.all([shown[beat.kind](), !(pace.hurried || this.hidden) && say(beat.say)]);
  }

  async roll({ dice: faces, seat }) {
    const dice = faces.map((svg) => make("span", "play-die", picture(svg)));
    const tumble = (at) => [
      { transform: `translateY(-60%) rotate(${at % 2 ? 300 : -380}deg) scale(.4)`, filter: "blur(3px)" },
      {},
    ];
    this.dice.replaceChildren(...dice);
    this.dice.classList.remove("spent");
    this.dice.style.setProperty("--thrower", this.board.look(seat).color);
    await Promise.all(dice.map((die, at) => animate(die, tumble(at), 550, "ease-out")));
  }

  /** A person puts a chance card away when it has been read. */
  async showCard({ picture: svg, seat, say: words }) {
    if (pace.hurried) return;
    const read = new Promise((done) => (this.dismissCard = done));
    const on = button(t("play.option.on"), () => this.dismissCard(), "play-option main");
    this.cover([this.whose(seat), picture(svg, "play-card", words), make("div", "play-options", on)]);
    this.focus(on);
    this.panel.dataset.asks = "drawn";
    await Promise.race([read, ...(this.seats[seat].computer ? [wait(3000)] : [])]);
    this.panel.dataset.asks = "";
    this.cover();
  }

  cover(parts) {
    if (!parts && this.overlay.contains(document.activeElement)) this.focus(this.prompt);
    this.overlay.replaceChildren(...(parts ? [make("div", "play-sheet", ...parts)] : []));
    this.overlay.classList.toggle("arriving", this.overlay.hidden);
    this.overlay.hidden = !parts;
  }

  /** Where the buttons are. */
  get place() {
    return this.overlay.hidden ? this.prompt : this.overlay;
  }

  /** After a click on a tool, so that the space bar throws again. */
  refocus() {
    (this.place.querySelector(".main") ?? this.place).focus({ preventScroll: true });
  }

  /** Unless the user is busy with some other control. */
  focus(element) {
    const { activeElement: active } = document;
    const isOurs = active === document.body || this.stage.contains(active) || this.overlay.contains(active);
    if (isOurs) element.focus({ preventScroll: true });
  }

  /** The name, and in a team the member whose go it is. */
  whose(seat, tag = "p") {
    const [names, { turns }] = [this.members[seat], this.moment.seats[seat]];
    const member = names.length && names[turns % names.length];
    const words = make("span", "", own(this.seats[seat].name), member && make("small", "", own(member)));
    return make(tag, "play-whose", picture(this.board.look(seat).picture, "play-portrait"), words);
  }

  arrive(moment) {
    const { prompt } = moment;
    const pick = (...picks) => this.send({ picks });
    this.board.clearTargets();
    this.board.settle(moment);
    this.scores.replaceChildren(...scoreRows(this, moment));
    this.stage.style.setProperty("--seat", this.board.look(prompt.seat).color);
    this.turn.replaceChildren(moment.ending ? t("play.over") : this.whose(prompt.seat, "span"));
    this.overlay.ariaLabel = prompt.card?.words || moment.verdict || null;
    this.cover(prompt.card && [this.whose(prompt.seat), ...onCard(prompt, this.board, pick)]);
    this.dice.classList.toggle("spent", ["throw", "joker", "own_dice"].includes(prompt.kind));
    this.prompt.replaceChildren();
    this.panel.dataset.asks = prompt.kind;
    this.hooks.changed();
    if (prompt.kind === "auto") return this.goOn();
    if (moment.ending) this.end(moment.ending);
    else if (!prompt.card) this.prompt.append(...inPanel(prompt, this.board, pick).filter(Boolean));
    this.focus(this.place.querySelector(".main") ?? this.place);
    this.story.scrollTop = this.story.scrollHeight;
    return this.hidden || say(spoken(prompt));
  }

  goOn() {
    if (this.paused)
      this.prompt.append(button(t("play.option.on"), () => this.hold("paused", false), "play-option main"));
    else if (!this.hidden) this.send({});
  }

  end({ kind, winners }) {
    const options = () => [
      button(t("play.again"), this.hooks.again, "play-option main"),
      button(t("play.other_players"), this.hooks.leave, "play-option"),
    ];
    const portraits = winners.map((seat) => this.board.look(seat).picture);
    const faces = (kind === "lost" ? [this.box.rival.picture] : portraits).map((svg) => picture(svg));
    const look = button(t("play.see_board"), () => this.cover(), "play-option");
    this.prompt.append(make("div", "play-options", ...options()));
    this.cover([
      faces.length && make("div", `play-winners is-${kind}`, ...faces),
      Object.assign(make("p", "play-verdict", this.moment.verdict), { lang: this.box.language, dir: "auto" }),
      make("div", "play-options", ...options(), look),
    ]);
  }

  /** A digit or a letter presses the button that shows it. */
  press(key) {
    const found = [...this.place.querySelectorAll("[data-key]:enabled")].find((each) => each.dataset.key === key);
    found?.click();
    return Boolean(found);
  }
}

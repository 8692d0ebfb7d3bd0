// The board and what stands on it. It moves pawns where it is told to, and knows no rule.

import { button, make } from "../shell.js";
import { animate } from "./pace.js";
import { named, picture, symbol } from "./parts.js";

const PAWN = 0.66;
const SMALLEST_PAWN = 7.5;
const STEP = 230;
const LONGEST_WALK = 3200;

export class Board {
  /** `box` is all that the game comes with. Spots are [x, y, size], in the picture's millimetres. */
  constructor(box) {
    this.box = box;
    this.pawns = [];
    this.seats = [];
    this.bets = make("div", "play-layer");
    this.pieces = make("div", "play-layer");
    this.targets = make("div", "play-layer");
    const image = picture(box.board.picture, "play-picture", box.title);
    this.element = make("div", "play-board", image, this.bets, this.pieces, this.targets);
    this.element.style.setProperty("--ratio", box.board.width / box.board.height);
  }

  look = (seat) => this.box.tracks[this.seats[seat].track].pawns[this.seats[seat].look];

  spot = (seat, square) => this.seats[seat].spots[square][0];

  place([x, y, size], scale = 1) {
    const { width, height } = this.box.board;
    return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%`, width: `${(100 * size * scale) / width}%` };
  }

  put(element, spot, scale) {
    Object.assign(element.style, this.place(spot, scale));
    return element;
  }

  seat(seats, moment) {
    const pawn = (svg) => make("div", "play-pawn", picture(svg), symbol("held"));
    this.seats = seats;
    this.pawns = moment.seats.flatMap(({ pawns }, seat) =>
      pawns.map(({ square }) => ({ seat, square, element: pawn(this.look(seat).picture) })),
    );
    this.rival = this.box.rival && { element: pawn(this.box.rival.picture) };
    this.pieces.replaceChildren(...[...this.pawns, this.rival].filter(Boolean).map((each) => each.element));
  }

  /** Makes all stand as the engine has it. A pawn that is on a right square stays there. */
  settle(moment) {
    moment.seats.forEach(({ pawns }, seat) => {
      const spare = new Set(this.pawns.filter((each) => each.seat === seat));
      const take = ({ square, held }, pawn) => {
        spare.delete(pawn);
        pawn.square = square;
        pawn.element.classList.toggle("held", held);
        pawn.element.classList.toggle("to-move", seat === moment.prompt.seat && !moment.ending);
      };
      const homeless = pawns.filter((each) => {
        const there = [...spare].find((pawn) => pawn.square === each.square);
        if (there) take(each, there);
        return !there;
      });
      for (const each of homeless) take(each, [...spare][0]);
    });
    this.arrange();
    if (this.rival) this.stand(this.rival, this.box.board.rival[(this.rival.square = moment.rival)]);
    const marker = (seat, square) => this.put(picture(this.look(seat).seal, "play-bet"), this.spot(seat, square), 0.55);
    this.bets.replaceChildren(...moment.seats.flatMap(({ bets }, seat) => bets.map((each) => marker(seat, each))));
    this.follow(this.pawns.findLast((each) => each.seat === moment.prompt.seat));
  }

  /** Pawns take the spots of a camp in turn, and those that share a spot stand side by side. */
  arrange() {
    const crowds = new Map();
    for (const pawn of this.pawns) {
      const spots = this.seats[pawn.seat].spots[pawn.square];
      const spot = spots[this.pawns.filter((each) => each.seat === pawn.seat).indexOf(pawn) % spots.length];
      const key = `${spot[0]} ${spot[1]}`;
      crowds.set(key, [...(crowds.get(key) ?? []), { pawn, spot }]);
    }
    for (const crowd of crowds.values()) {
      const columns = crowd.length > 3 ? Math.ceil(crowd.length / Math.ceil(crowd.length / 4 + 0.01)) : crowd.length;
      const rows = Math.ceil(crowd.length / columns);
      crowd.forEach(({ pawn, spot: [x, y, whole] }, at) => {
        const size = whole * (crowd.length > 1 ? 0.86 : 1);
        const [column, row] = [(at % columns) - (columns - 1) / 2, Math.floor(at / columns) - (rows - 1) / 2];
        this.stand(pawn, [x + column * size * 0.5, y + row * size * 0.5, size]);
        pawn.element.dataset.at = `${pawn.seat}:${pawn.square}`;
      });
    }
  }

  stand(pawn, [x, y, size]) {
    pawn.spot = [x, y, Math.max(size * PAWN, SMALLEST_PAWN)];
    this.put(pawn.element, pawn.spot).style.setProperty("--depth", Math.round(y));
  }

  async hop(pawn, spot, milliseconds, height) {
    const from = this.place(pawn.spot);
    this.stand(pawn, spot);
    this.follow(pawn);
    const frames = [{ ...from, transform: "none" }, { transform: `translateY(-${height}%) scale(1.12)` }];
    await animate(pawn.element, [...frames, { ...this.place(pawn.spot), transform: "none" }], milliseconds);
  }

  async move({ kind, seat, from, over }) {
    const pawn = this.pawns.findLast((each) => each.seat === seat && each.square === from);
    if (!pawn || !over.length) return;
    const step = kind === "jump" ? 750 : Math.min(STEP, LONGEST_WALK / over.length);
    pawn.element.classList.add("moving");
    for (const square of over) await this.hop(pawn, this.spot(seat, square), step, kind === "jump" ? 90 : 28);
    pawn.element.classList.remove("moving");
    pawn.square = over.at(-1);
    this.arrange();
  }

  async moveRival(to) {
    while (this.rival.square !== to) {
      this.rival.square += Math.sign(to - this.rival.square);
      await this.hop(this.rival, this.box.board.rival[this.rival.square], 2 * STEP, 35);
    }
  }

  /** Counters that are won or paid rise from their owner's pawn. */
  async pay({ counter, changes }) {
    const rise = async ([seat, count]) => {
      const [x, y] = this.pawns.findLast((each) => each.seat === seat).spot;
      const words = count > 0 ? `+${count}` : `−${-count}`;
      const chip = make("div", `play-change ${count > 0 ? "is-gain" : "is-loss"}`, words);
      const { left, top } = this.place([x, y, 0]);
      chip.append(picture(this.box.counters[counter].picture));
      Object.assign(chip.style, { left, top });
      this.targets.append(chip);
      await animate(chip, [{ transform: "translateY(60%)" }, { opacity: 1, offset: 0.7 }, { opacity: 0 }], 1000);
      chip.remove();
    };
    await Promise.all(changes.map(rise));
  }

  /** Something to tap for an option. Its button in the panel does the same, so the keyboard passes this by. */
  target(seat, { at, to, kind }, badge, label, pick) {
    const pawn = kind === "pawn" && this.pawns.findLast((each) => each.seat === seat && each.square === at);
    const spot = pawn ? [...pawn.spot.slice(0, 2), pawn.spot[2] / PAWN] : this.spot(seat, at);
    const ring = named(button("", pick, `play-target is-${kind}`), label);
    ring.tabIndex = -1;
    if (badge) ring.append(make("b", "", badge));
    this.targets.append(this.put(ring, spot, 1.05));
    this.follow({ spot: this.middleOf([...this.targets.querySelectorAll("button")]) });
    if (pawn && to !== null) {
      const goal = make("div", "play-target is-goal", make("b", "", badge));
      goal.addEventListener("click", pick);
      this.targets.prepend(this.put(goal, this.spot(seat, to), 0.9));
    }
  }

  middleOf(elements) {
    const mean = (side) => elements.reduce((sum, each) => sum + parseFloat(each.style[side]), 0) / elements.length;
    return [(mean("left") * this.box.board.width) / 100, (mean("top") * this.box.board.height) / 100];
  }

  clearTargets = () => this.targets.replaceChildren();

  /** On a board that is zoomed in. */
  follow(pawn = this.followed) {
    const field = this.element.parentElement;
    this.followed = pawn;
    if (!pawn || !field?.classList.contains("zoomed")) return;
    const scale = this.element.offsetWidth / this.box.board.width;
    const [x, y] = pawn.spot.map((length) => length * scale);
    field.scrollTo({ left: x - field.clientWidth / 2, top: y - field.clientHeight / 2 });
  }
}

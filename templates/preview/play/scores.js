// Each player's pawn, name and things, with the one whose turn it is marked.

import { make, t } from "../shell.js";
import { named, own, picture, symbol } from "./parts.js";

function chip(name, ...parts) {
  return Object.assign(named(make("span", "play-chip", ...parts), name), { role: "img" });
}

function counters(box, purse) {
  return purse.map((count, at) => {
    const { name, picture: svg, badge } = box.counters[at];
    const element = chip(`${name}: ${count}`, picture(svg), !badge && String(count));
    element.classList.toggle("lacking", badge && !count);
    return element;
  });
}

function things(box, seat) {
  const note = (words) => make("span", "play-chip", words);
  const jokers = seat.jokers.join(" · ");
  return [
    ...counters(box, seat.purse),
    jokers && chip(t("play.jokers", { values: jokers }), picture(box.joker), jokers),
    seat.pawns.length > 1 && note(t("play.home", { count: seat.home, all: seat.pawns.length })),
    box.laps && note(t("play.lap", { count: Math.min(box.laps, seat.laps + 1), all: box.laps })),
    box.asks && chip(t("play.right_answers", { count: seat.right }), symbol("right"), String(seat.right)),
    seat.miss && note(t("play.misses", { count: seat.miss })),
    seat.pawns.some((each) => each.held) && note(t("play.stuck")),
  ];
}

function row(svg, heading, chips) {
  const about = make("div", "", make("p", "play-name", ...heading), make("p", "play-things", ...chips));
  return make("li", "", svg && picture(svg, "play-portrait"), about);
}

export function scoreRows({ box, board, seats }, moment) {
  const rows = moment.seats.map((seat, at) => {
    const machine = seats[at].computer && chip(t("play.computer"), symbol("computer"));
    const element = row(board.look(at).picture, [own(seats[at].name), machine], things(box, seat));
    element.style.setProperty("--seat", board.look(at).color);
    if (!moment.ending && moment.prompt.seat === at) element.ariaCurrent = "true";
    element.classList.toggle("won", Boolean(moment.ending?.winners.includes(at)));
    return element;
  });
  if (box.rival) {
    const left = t("play.steps_left", { count: box.board.rival.length - 1 - moment.rival });
    rows.push(row(box.rival.picture, [own(box.rival.name)], [make("span", "play-chip", left)]));
  }
  if (moment.pot.length) rows.push(row(box.pot, [t("play.pot")], counters(box, moment.pot)));
  return rows;
}

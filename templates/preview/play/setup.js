// Who is playing, and how.

import { button, languageName, make, t } from "../shell.js";
import { field, input, named, picture, range, select, symbol, tick } from "./parts.js";

const chosen = { seats: [], teams: false, members: "", ownDice: false, shape: "" };

function newSeat(box, computer) {
  const track = chosen.seats.length % box.tracks.length;
  return { track, look: freeLook(box, track, -1), name: "", computer };
}

/** The next of a track's pawns that nobody has. */
function freeLook(box, track, after) {
  const count = box.tracks[track].pawns.length;
  const isFree = (look) => !chosen.seats.some((seat) => seat.track === track && seat.look === look);
  return (
    range(after + 1, after + count)
      .map((look) => look % count)
      .find(isFree) ?? Math.max(after, 0)
  );
}

/** The people whom the pawns are named after, or else one person against the computer. */
function seatNewcomers(box) {
  const people = box.tracks.flatMap(({ pawns }, track) =>
    pawns.flatMap(({ name }, look) => (name ? [{ track, look, name: "", computer: false }] : [])),
  );
  const shape = JSON.stringify([box.fewest, box.most, box.tracks.length, box.corners, people]);
  if (shape === chosen.shape) return;
  Object.assign(chosen, { shape, seats: people.slice(0, box.most) });
  while (chosen.seats.length < Math.max(box.fewest, Math.min(2, box.most))) {
    chosen.seats.push(newSeat(box, chosen.seats.length > 0));
  }
}

/** Each seat as it will play. The members of teams are dealt out in turn. */
function lineUp(box) {
  const names = chosen.teams
    ? chosen.members
        .split(/[\n,;]/)
        .map((name) => name.trim())
        .filter(Boolean)
    : [];
  const people = chosen.seats.filter((seat) => !seat.computer);
  return chosen.seats.map((seat, at) => {
    const look = box.corners?.[chosen.seats.length][at] ?? seat.look;
    const pawn = box.tracks[seat.track].pawns[look];
    const usual = chosen.teams && !seat.computer ? t("play.team", { number: at + 1 }) : pawn.name;
    const members = names.filter((_, number) => people[number % people.length] === seat);
    return { ...seat, look, pawn, usual, members, name: seat.name.trim() || usual };
  });
}

function seatRow(box, seat, at, redraw) {
  const { pawn, usual } = lineUp(box)[at];
  const who = t("play.player", { number: at + 1 });
  const portrait = picture(pawn.picture, "play-portrait");
  const swap = () => redraw(() => (seat.look = freeLook(box, seat.track, seat.look)));
  const name = named(input("text", { value: seat.name, placeholder: usual || who, maxLength: 40, dir: "auto" }), who);
  name.addEventListener("input", () => (seat.name = name.value));
  const kinds = ["person", "computer"].map((kind) => [
    kind,
    t(`play.${chosen.teams && kind === "person" ? "a_team" : kind}`),
  ]);
  const kind = select(kinds, seat.computer ? "computer" : "person", (value) =>
    redraw(() => (seat.computer = value === "computer")),
  );
  const tracks = select(
    box.tracks.map((track, number) => [number, track.name]),
    seat.track,
    (value) => redraw(() => Object.assign(seat, { look: freeLook(box, Number(value), -1), track: Number(value) })),
  );
  const leave = button(symbol("remove"), () => redraw(() => chosen.seats.splice(at, 1)), "play-tool");
  leave.disabled = chosen.seats.length <= box.fewest;
  return make(
    "li",
    "play-seat",
    box.corners ? portrait : named(button(portrait, swap, "play-swap"), t("play.other_pawn")),
    name,
    named(kind, t("play.played_by", { who })),
    named(leave, t("play.remove", { who })),
    box.tracks.length > 1 && named(tracks, t("play.track", { who })),
    make("p", "play-members small"),
  );
}

export function setupForm(box, { start, translate }) {
  const form = make("form", "play-setup");
  const controls = () => [...form.querySelectorAll("button, input, select, textarea")];
  const showMembers = () =>
    lineUp(box).forEach(
      ({ members }, at) => (form.querySelectorAll(".play-members")[at].textContent = members.join(", ")),
    );

  function redraw(change) {
    const focused = controls().indexOf(document.activeElement);
    change?.();
    const toggle = (name) => {
      const control = input("checkbox", { checked: chosen[name], name });
      control.addEventListener("change", () =>
        redraw(() => {
          chosen[name] = control.checked;
          if (name === "teams" && chosen.teams) for (const seat of chosen.seats) seat.computer = false;
        }),
      );
      return control;
    };
    const more = button(t("play.add"), () => redraw(() => chosen.seats.push(newSeat(box, false))));
    more.disabled = chosen.seats.length >= box.most;
    const members = Object.assign(make("textarea"), { value: chosen.members, rows: 3, dir: "auto" });
    members.addEventListener("input", () => {
      chosen.members = members.value;
      showMembers();
    });
    const languages = select(
      box.languages.map((code) => [code, languageName(code)]),
      box.language,
      translate,
    );
    const parts = [
      make("h2", "", t("play.who")),
      make("ol", "", ...chosen.seats.map((seat, at) => seatRow(box, seat, at, redraw))),
      box.most > box.fewest && more,
      tick(t("play.teams"), toggle("teams")),
      chosen.teams && field(t("play.members"), members),
      tick(t("play.own_dice"), toggle("ownDice")),
      field(t("play.language"), languages),
      make("button", "main play-option", t("play.start")),
    ];
    form.replaceChildren(...parts.filter(Boolean));
    showMembers();
    const usable = controls().filter((each, at) => at >= focused && !each.disabled);
    if (focused >= 0) (usable[0] ?? controls().at(-1)).focus();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const seats = lineUp(box).map(({ track, look, name, computer, members }) => ({
      track,
      look,
      name,
      computer,
      members,
    }));
    start({ seats, ownDice: chosen.ownDice });
  });
  seatNewcomers(box);
  redraw();
  return form;
}

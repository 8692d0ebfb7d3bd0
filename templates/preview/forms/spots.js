// A spot is what one field edits: a key of the game, or the same key of several squares.

import { announce } from "../events.js";
import { change, keys, valueAt } from "../game.js";
import { given, known, t } from "../words.js";

/** In other records a key of the same name means something else, or comes too often to be explained each time. */
const WITH_HELP = ["game", "track", "square", "made_questions"];
/** Long, and seldom changed: shown only when asked for. */
const FOLDED = ["crossings", "rulings"];
/** Fields that are shown although they have no value yet. */
const revealed = new Set();

export class Spot {
  /** Edits go to all `paths`. `values` are those of all that it stands for, and `key` is from the table of keys. */
  constructor(paths, values, field, key = { name: "" }, record = "") {
    Object.assign(this, { paths, values, field, key, record });
    this.id = JSON.stringify(paths);
    this.value = values.find((each) => each !== undefined);
    this.mixed = new Set(values.map((each) => JSON.stringify(each))).size > 1;
  }

  static at(path, record) {
    return new Spot([path], [valueAt(keys.values, path)], { type: "record", record });
  }

  get given() {
    return this.value !== undefined;
  }

  get shown() {
    return (this.given && !(FOLDED.includes(this.key.name) && this.paths[0].length === 1)) || revealed.has(this.id);
  }

  /** The track that it is on, or "". */
  get track() {
    const [top, name, inner] = this.paths[0];
    return { tracks: name, crossings: inner }[top] ?? "";
  }

  get label() {
    const name = [`key.${this.record}.${this.key.name}`, `key.any.${this.key.name}`].find(known);
    return name ? t(name) : capital(this.key.name.replaceAll("_", " "));
  }

  /** The table's own description serves only for a key that the page has no words for. */
  get help() {
    if (WITH_HELP.includes(this.record) && known(`help.${this.key.name}`)) return t(`help.${this.key.name}`);
    return known(`key.${this.record}.${this.key.name}`) || known(`key.any.${this.key.name}`) ? "" : this.key.help;
  }

  /** A word that it can hold, as people say it. */
  option(word) {
    const name = [`choice.${this.key.name}.${word}`, `choice.any.${word}`].find(known);
    return name ? t(name) : capital(String(word).replaceAll("_", " "));
  }

  /** The spot of each of a record's keys. */
  get parts() {
    return given.records[this.field.record].map((key) => this.under(key.name, key.field, key, this.field.record));
  }

  part(name) {
    return this.parts.find((part) => part.key.name === name);
  }

  under(step, field, key = { ...this.key, usual: null }, record = this.record) {
    const values = this.values.map((value) => valueAt(value, [step]));
    return new Spot(
      this.paths.map((path) => [...path, step]),
      values,
      field,
      key,
      record,
    );
  }

  as(field) {
    return new Spot(this.paths, this.values, field, this.key, this.record);
  }

  edits(value) {
    return this.paths.map((path) => ({ set: path, to: value }));
  }

  /** Null takes the value away. `also` are edits that belong to the same step. */
  set(value, also = []) {
    return change([...also, ...this.edits(value)]);
  }

  /** As `set`, for each key press. An item that is emptied stays in its list, or the next would take its place. */
  type(words, also = []) {
    revealed.add(this.id);
    if (!words.trim() && Number.isInteger(this.paths[0].at(-1))) return;
    change([...also, ...this.edits(words.trim() ? words : null)], this.id);
  }

  clear() {
    revealed.delete(this.id);
    return this.given ? this.set(null) : announce("keys", {});
  }

  reveal() {
    revealed.add(this.id);
    announce("keys", { focus: this.id });
  }
}

export const forgetRevealed = () => revealed.clear();
export const capital = (words) => words.slice(0, 1).toLocaleUpperCase() + words.slice(1);
export const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const numberOrWords = (words) => (/^-?[1-9]\d{0,8}$|^0$/.test(words) ? Number(words) : words);

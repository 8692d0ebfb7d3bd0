import { make } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { given, language, t } from "./words.js";

/** The server's answer, or null once the user has been told what went wrong. */
async function post(topic, address, type, body, signal) {
  try {
    const response = await fetch(address, { method: "POST", headers: { "Content-Type": type }, body, signal });
    if (response.status === 403) throw new Error("another run of boardgen has this port now");
    dismiss("server");
    if (!response.ok) {
      const word = response.status === 413 ? "server.too_much" : response.status >= 500 && "server.fault";
      notify(topic, word ? t(word) : await response.text());
      return null;
    }
    dismiss(topic);
    const name = response.headers.get("X-File-Name");
    if (!name) return await response.json();
    return new File([await response.blob()], decodeURIComponent(name), { type: response.headers.get("Content-Type") });
  } catch {
    if (!signal?.aborted) notify("server", t("server.gone"), {});
    return null;
  }
}

export function ask(action, question, signal) {
  const body = JSON.stringify({ game: given.game, ...question, page_language: language });
  return post(action, `page/${action}`, "application/json", body, signal);
}

export const told = (findings) => findings.map((each) => `${each.message} ${each.suggestion ?? ""}`).join(" ");

export const isOfKind = (file, kind) =>
  given.uploads[kind].endings.some((end) => file.name.toLowerCase().endsWith(end));
export const megabytes = (kind) => given.uploads[kind].most / 2 ** 20;

/** Stores a file in the game's folder and gives its `name` there. A `table` is a list that is only read. */
export async function upload(kind, file) {
  const size = megabytes(kind === "table" ? "list" : kind);
  if (file.size > size * 2 ** 20) return notify("upload", t("upload.too_big", { name: file.name, size }));
  const address = `page/upload?${new URLSearchParams({ kind, name: file.name, language })}`;
  const bytes = await file.arrayBuffer().catch(() => notify("upload", t("upload.unreadable", { name: file.name })));
  const answer = bytes && (await post("upload", address, "application/octet-stream", bytes));
  return answer?.failed ? notify("upload", told(answer.findings.slice(0, 1))) : answer;
}

/** A button that asks for files of a kind. */
export function fileButton(label, kind, take, about = {}) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = "";
    if (files.length) take(files);
  }
  const accept = given.uploads[kind].endings.join();
  const input = make("input", { type: "file", accept, multiple: kind === "picture", onchange });
  return make("label", { class: "file-button", ...about }, input, label);
}

export function download(file) {
  const link = make("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pictureAddress(name, large) {
  const isFile = /\.\w+$/.test(name);
  return `page/picture?${new URLSearchParams({ name, ...(isFile && { game: given.game }), ...(large && { large }) })}`;
}

export const remembered = (name) => given.remembered[name];

export function remember(name, value) {
  given.remembered[name] = value;
  return ask("remember", { name, value });
}

import { dismiss, notify } from "./dom.js";
import { language } from "./words.js";

const GONE =
  "boardgen has stopped, so nothing can be drawn or saved. Your text is still here: copy it, " +
  `or start the preview again with \`--port ${location.port}\`.`;

/** The server's answer, or null once the user has been told what went wrong. */
export async function ask(action, question, signal) {
  try {
    const response = await fetch(`page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...question, page_language: language }),
      signal,
    });
    dismiss("server");
    if (response.ok) {
      dismiss(action);
      const name = response.headers.get("X-File-Name");
      if (!name) return await response.json();
      return new File([await response.blob()], decodeURIComponent(name), { type: response.headers.get("Content-Type") });
    }
    const bug = "boardgen met a fault of its own. Your text is safe; the terminal has the details.";
    notify(action, response.status < 500 ? await response.text() : bug);
  } catch {
    if (!signal?.aborted) notify("server", GONE, {});
  }
  return null;
}

export const told = (findings) => findings.map((each) => `${each.message} ${each.suggestion ?? ""}`).join(" ");

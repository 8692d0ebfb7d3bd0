// The choice of the page's own language.

import { make } from "./dom.js";
import { remember } from "./server.js";
import { given, language, languageName, t } from "./words.js";

/** `leaving` is awaited before the page loads again. */
export function languageChooser(leaving) {
  async function onchange({ target }) {
    await Promise.all([remember("page_language", target.value), leaving?.()]);
    const address = new URL(location);
    address.searchParams.set("language", target.value); // for a folder in which nothing can be remembered
    location.replace(address);
  }
  const options = given.languages.map((code) => make("option", { value: code, lang: code }, languageName(code)));
  return make(
    "select",
    { id: "page-language", "aria-label": t("page_language"), title: t("page_language"), value: language, onchange },
    options,
  );
}

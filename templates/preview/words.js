// The page's own words, which the server has put into the page in one language.

export const given = JSON.parse(document.getElementById("given").textContent);
export const { language } = given;
const plurals = new Intl.PluralRules(language);

export const known = (name) => Object.hasOwn(given.words, name);

/** The word of this name, with `values` in its gaps. `values.count` chooses among its plural forms. */
export function t(name, values = {}) {
  const word = known(name) ? given.words[name] : name;
  const form = typeof word === "string" ? word : (word[plurals.select(values.count)] ?? word.other);
  return form.replace(/\{(\w+)\}/g, (gap, key) => values[key] ?? gap);
}

export const percent = (share, digits = 0) =>
  share.toLocaleString(language, { style: "percent", minimumFractionDigits: digits });

/** In that language itself. A game's own wording may have a code that the browser refuses. */
export function languageName(code) {
  try {
    const name = new Intl.DisplayNames([code], { type: "language" }).of(code);
    return name[0].toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}

// Reads aloud. Only voices on this computer are used, since others would send the words away.

const speech = window.speechSynthesis;
const LONGEST_PER_LETTER = 200;

export const voice = { on: false, language: "en" };

export function localVoice() {
  const speaks = (each) => each.lang.toLowerCase().split(/[-_]/)[0] === voice.language.split("-")[0];
  const voices = (speech?.getVoices() ?? []).filter((each) => each.localService && speaks(each));
  return voices.find((each) => each.default) ?? voices[0];
}

export const onVoices = (listener) => speech?.addEventListener("voiceschanged", listener);

export const hush = () => speech?.cancel();

/** Done when the words have been said. Some browsers forget to tell, so there is a limit. */
export async function say(words) {
  const speaker = voice.on && words && localVoice();
  if (!speaker) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice: speaker, lang: speaker.lang });
  await new Promise((done) => {
    utterance.onend = utterance.onerror = done;
    setTimeout(done, 2000 + LONGEST_PER_LETTER * words.length);
    speech.speak(utterance);
  });
}

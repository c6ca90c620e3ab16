// Reading aloud and dictation, through the browser's own speech. Both are off until turned on.

import { kept } from "./api.js";
import { button, complain, dialog, h } from "./dom.js";
import { hash } from "./emblem.js";

/** @typedef {import("./story.js").Passage} Passage */

const anyWindow = /** @type {any} */ (window);
const Recognition = anyWindow.SpeechRecognition ?? anyWindow.webkitSpeechRecognition;
const speaker = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {Record<string, string>} */
const FAILURES = {
  "not-allowed": "The microphone is not allowed. A browser may want HTTPS, or your permission.",
  "audio-capture": "No microphone was found.",
  network: "The browser could not reach its dictation service.",
  "no-speech": "Nothing was heard. Try again.",
};

export const hasVoices = Boolean(speaker || Recognition);
speaker?.getVoices(); // Some browsers start to load them only once asked.

/** @param {Passage[]} passages */
export function readAloud(passages) {
  if (!(speaker && kept.get("aloud"))) return;
  const english = speaker.getVoices().filter((voice) => voice.lang.startsWith("en"));
  const local = english.filter((voice) => voice.localService);
  const [narrator, ...others] = (local.length ? local : english).toSorted(
    (a, b) => Number(b.default) - Number(a.default) || a.name.localeCompare(b.name),
  );
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  for (const { name, text } of passages) {
    // A sentence at a time, since some voices stop partway through a long text.
    for (const { segment } of segmenter.segment(text)) {
      const words = new SpeechSynthesisUtterance(segment);
      const number = hash(name ?? "");
      words.lang = "en";
      words.voice = (name && others[number % others.length]) || narrator || null;
      words.pitch = name ? 0.6 + ((number >>> 8) % 8) * 0.125 : 1;
      words.rate = name ? 0.9 + ((number >>> 16) % 5) * 0.05 : 1;
      speaker.speak(words);
    }
  }
}

export function hush() {
  speaker?.cancel();
}

/**
 * A button that adds what is said to the box. The player still reads it, and sends it.
 * @param {HTMLInputElement} input
 * @param {AbortSignal} leaving
 */
export function microphone(input, leaving) {
  /** @type {any} */
  let listening = null;
  const made = button("Dictate", () => (listening ? listening.stop() : listen()));
  made.hidden = !(Recognition && kept.get("dictation"));
  made.ariaPressed = "false";
  leaving.addEventListener("abort", () => listening?.abort());

  function listen() {
    const before = input.value.trim();
    hush();
    listening = Object.assign(new Recognition(), { lang: "en", interimResults: true });
    listening.onresult = (/** @type {{results: SpeechRecognitionResultList}} */ { results }) => {
      const heard = [...results].map((result) => result[0].transcript).join("");
      input.value = `${before} ${heard}`.trim();
      input.dispatchEvent(new Event("input"));
    };
    listening.onerror = (/** @type {{error: string}} */ { error }) => {
      if (error !== "aborted") complain(FAILURES[error] ?? `Dictation failed: ${error}.`);
    };
    listening.onend = () => {
      listening = null;
      made.ariaPressed = "false";
    };
    listening.start();
    made.ariaPressed = "true";
  }

  return made;
}

/** @param {HTMLElement | undefined} dictate The microphone's button, if this seat can type. */
export function voiceSettings(dictate) {
  /** @type {(name: string, label: string, note: string) => HTMLElement} */
  const setting = (name, label, note) => {
    const box = h("input", { type: "checkbox", checked: Boolean(kept.get(name)) });
    box.addEventListener("change", () => {
      kept.set(name, box.checked ? "on" : "");
      if (dictate) dictate.hidden = !(Recognition && kept.get("dictation"));
      hush();
    });
    const switched = h("label", { class: "switch" }, box, label);
    return h("div", {}, switched, h("p", { class: "soft" }, note));
  };
  const aloud =
    "Each character keeps one voice. If this device has no English voice of its own, " +
    "the browser may send the text to its maker.";
  const heard = "Your browser may send what you say to its maker, to be turned into text.";
  dialog(
    "Voices",
    speaker && setting("aloud", "Read the story aloud", aloud),
    Recognition && dictate && setting("dictation", "Take dictation", heard),
  );
}

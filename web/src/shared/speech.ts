// The browser's speech synthesis.
import { randomId } from "./ids";

/** Some engines never say that they have finished. */
const LONGEST_MS_A_LETTER = 150;
const STARTING_MS = 3000;

export interface Manner {
  pitch: number;
  rate: number;
}

export function canSpeak(): boolean {
  return "speechSynthesis" in window;
}

let name: string | undefined;

/** This tab's name as a speaker. A reload keeps it, and another tab has its own. */
export function speakerName(): string {
  try {
    name ??= sessionStorage.getItem("worldsfair.speaker") ?? randomId();
    sessionStorage.setItem("worldsfair.speaker", name);
  } catch {
    name ??= randomId();
  }
  return name;
}

/** Calls `done` once, with whether it was heard. What it returns cuts the speech short, and calls nothing. */
export function speak(
  text: string,
  lang: string,
  manner: Manner,
  done: (heard: boolean) => void,
): () => void {
  // A voice of another language would only garble it. The list is empty while it loads.
  const voices = speechSynthesis.getVoices();
  const mute = document.hidden || (voices.length > 0 && !voices.some((voice) => voice.lang.startsWith(lang)));
  let speaking = true;
  const stop = () => {
    clearTimeout(timer);
    if (speaking) speechSynthesis.cancel();
    speaking = false;
  };
  const end = (heard: boolean) => speaking && (stop(), done(heard));
  const timer = setTimeout(() => end(!mute), mute ? 0 : STARTING_MS + text.length * LONGEST_MS_A_LETTER);
  // A sentence at a time, since Chrome's own voices fall silent after some fifteen seconds.
  const sentences = mute ? [] : (text.match(/.+?(?:[.!?…](?=\s)|$)/gs) ?? []);
  for (const [index, sentence] of sentences.entries()) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { lang }, manner);
    utterance.onerror = () => end(false);
    if (index === sentences.length - 1) utterance.onend = () => end(true);
    speechSynthesis.speak(utterance);
  }
  return stop;
}

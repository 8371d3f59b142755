import type { ReactiveControllerHost } from "lit";

export interface Caption {
  words: string;
  aloud: boolean;
  seconds: number;
}

const LINGER_MS = 12_000;

/** SPARK's latest words, which the tablet speaks when no speaker can. */
export class Captions {
  words = "";
  speaking = false;
  private timers: number[] = [];

  constructor(private host: ReactiveControllerHost) {}

  show({ words, aloud, seconds }: Caption, language: string): void {
    this.clear();
    this.set(words, Boolean(words && seconds));
    this.timers = [
      setTimeout(() => this.set(words, false), seconds * 1000),
      setTimeout(() => this.set("", false), seconds * 1000 + LINGER_MS),
    ];
    if (aloud && "speechSynthesis" in window) speak(words, language);
  }

  clear(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.set("", false);
  }

  private set(words: string, speaking: boolean): void {
    this.words = words;
    this.speaking = speaking;
    this.host.requestUpdate();
  }
}

function speak(words: string, language: string): void {
  if (!words) {
    speechSynthesis.cancel();
    return;
  }
  const voices = speechSynthesis.getVoices();
  // Some browsers' voices send the text to their maker.
  const local = voices.filter((voice) => voice.localService);
  if (voices.length && !local.length) return;
  const fitting = local.filter((voice) => voice.lang.startsWith(language.slice(0, 2)));
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = language;
  utterance.voice = fitting.find((voice) => voice.default) ?? fitting[0] ?? local[0] ?? null;
  speechSynthesis.speak(utterance);
}

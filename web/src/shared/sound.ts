// Browsers keep a page silent until audio has been started during a gesture.
import { useEffect, useState } from "preact/hooks";
import { load } from "./storage";

/** A sound that could not start by then would come at the wrong time. */
const LATEST_MS = 1000;

/** Notes that are struck one after another, and die away. Times are in seconds. */
export interface Tune {
  hertz: number[];
  apart?: number;
  lasting?: number;
  wave?: OscillatorType;
}

let audio: AudioContext | undefined;

/** Each gesture unlocks audio anew, since a phone locks it again after a call or a sleep. */
export function unlockSoundOnGestures(): void {
  const unlock = () => (audio || load("sound", false)) && void (audio ??= new AudioContext()).resume();
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock, true);
}

/** Whether the page must be touched before it can be heard. */
export function useSoundLocked(): boolean {
  const [locked, setLocked] = useState(false);
  useEffect(() => {
    const context = (audio ??= new AudioContext());
    const look = () => setLocked(context.state !== "running");
    look();
    context.addEventListener("statechange", look);
    return () => context.removeEventListener("statechange", look);
  }, []);
  return locked;
}

export function chime(tune: Tune = { hertz: [659, 880] }): void {
  const context = (audio ??= new AudioContext());
  const asked = performance.now();
  if (context.state === "running") play(context, tune);
  else void context.resume().then(() => performance.now() - asked < LATEST_MS && play(context, tune));
}

function play(context: AudioContext, { hertz, apart = 0.14, lasting = 0.6, wave = "sine" }: Tune): void {
  for (const [index, frequency] of hertz.entries()) {
    const start = context.currentTime + index * apart;
    const [tone, volume] = [new OscillatorNode(context, { frequency, type: wave }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + lasting);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + lasting);
  }
}

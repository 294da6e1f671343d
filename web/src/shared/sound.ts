// Browsers keep a page silent until audio has been started during a gesture.
import { load } from "./storage";

/** A sound that could not start by then would come at the wrong time. */
const LATEST_MS = 1000;

let audio: AudioContext | undefined;

/** Each gesture unlocks audio anew, since a phone locks it again after a call or a sleep. */
export function unlockSoundOnGestures(): void {
  const unlock = () => load("sound", false) && void (audio ??= new AudioContext()).resume();
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock, true);
}

export function chime(): void {
  const context = (audio ??= new AudioContext());
  const asked = performance.now();
  if (context.state === "running") play(context);
  else void context.resume().then(() => performance.now() - asked < LATEST_MS && play(context));
}

function play(context: AudioContext): void {
  for (const [index, frequency] of [659, 880].entries()) {
    const start = context.currentTime + index * 0.14;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

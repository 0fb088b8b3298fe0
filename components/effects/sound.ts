import { getSetting, SOUND, VIBRATION } from '@/lib/stores/settings';

export interface Tone {
  /** Semitones above the A below middle C. */
  pitch: number;
  /** It bends to this pitch as it fades. */
  to?: number;
  ms: number;
  /** How long after the call it starts. */
  after?: number;
  wave?: OscillatorType;
  volume?: number;
}

const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch of a step up a scale in which any run of notes sounds well. */
export function scale(step: number): number {
  return 12 * Math.floor(step / 5) + PENTATONIC[step % 5] + 15;
}

const hertz = (pitch: number): number => 220 * 2 ** (pitch / 12);

let audio: AudioContext | undefined;
let sounding = 0;

/** Plays tones, if the player has turned sound on. */
export function sound(...tones: Tone[]): void {
  if (!getSetting(SOUND)) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  for (const { pitch, to = pitch, ms, after = 0, wave = 'triangle', volume = 0.12 } of tones) {
    const start = context.currentTime + after / 1000;
    const end = start + ms / 1000;
    const [note, gain] = [new OscillatorNode(context, { type: wave }), new GainNode(context)];
    note.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(to), end);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(gain).connect(context.destination);
    note.start(start);
    note.stop(end);
    sounding++;
    // A running context keeps the sound hardware awake.
    note.onended = () => --sounding === 0 && context.suspend();
  }
}

/** Steps of the scale, one after another. */
export function tune(steps: readonly number[], gapMs = 80): void {
  sound(...steps.map((step, index) => ({ pitch: scale(step), ms: 220, after: index * gapMs })));
}

/** Vibrates for these milliseconds, on and off in turn, if the player has turned that on. */
export function buzz(...pattern: number[]): void {
  if (getSetting(VIBRATION)) navigator.vibrate?.(pattern);
}

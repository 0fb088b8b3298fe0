import type { Tone } from './sound';

const hertz = (pitch: number): number => 220 * 2 ** (pitch / 12);

/** A note that has not ended this long after it should have is stuck. */
const STUCK_MS = 500;

let audio: AudioContext | undefined;
/** The notes that have not ended, with the time at which each should. */
const sounding = new Map<OscillatorNode, number>();

/**
 * After a phone call, Safari's context can stay interrupted, or say that it runs while its clock
 * stands still. Only a new context mends that, and closing the old one drops its waiting notes.
 */
function workingContext(): AudioContext {
  const isStuck = [...sounding.values()].some((end) => performance.now() > end + STUCK_MS);
  if (audio && (isStuck || audio.state === 'interrupted')) {
    void audio.close();
    audio = undefined;
    sounding.clear();
  }
  return (audio ??= new AudioContext());
}

export function play(tones: readonly Tone[]): void {
  const context = workingContext();
  // It is refused during a call. The next sound tries again.
  context.resume().catch(() => {});
  for (const { pitch, to = pitch, ms, after = 0, wave = 'triangle', volume = 0.12 } of tones) {
    const start = context.currentTime + after / 1000;
    const end = start + ms / 1000;
    const [note, gain] = [new OscillatorNode(context, { type: wave }), new GainNode(context)];
    note.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(to), end);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(gain).connect(context.destination);
    note.start(start);
    note.stop(end);
    sounding.set(note, performance.now() + after + ms);
    // A running context keeps the sound hardware awake.
    note.onended = () => sounding.delete(note) && sounding.size === 0 && context.suspend();
  }
}

/** Each sound is a few notes, in hertz, played one after another. */
const CUES = {
  move: [392],
  score: [659, 880],
  won: [523, 659, 784, 1047],
  lost: [330, 262, 196],
};
export type Cue = keyof typeof CUES;

const NOTE_S = 0.08;
const RING_S = 0.14;

let audio: AudioContext | undefined;
let sounding = 0;

export function playCue(cue: Cue): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  CUES[cue].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(cue === 'move' ? 0.06 : 0.14, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_S);
    sounding++;
    // A running context keeps the sound hardware awake.
    note.onended = () => --sounding === 0 && context.suspend();
  });
}

import type { Player } from '@/lib/player/player';
import { settingIn, SOUND, VIBRATION } from '@/lib/player/settings';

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

/** Firefox for Android has the function, and never vibrates. A desktop has it too, and no motor. */
export function canVibrate(): boolean {
  return (
    'vibrate' in navigator &&
    navigator.maxTouchPoints > 0 &&
    !navigator.userAgent.includes('Firefox')
  );
}

/** Sound and vibration. Each does nothing unless the player has turned it on. */
export interface Speaker {
  sound(...tones: Tone[]): void;
  /** Steps of the scale, one after another. */
  tune(steps: readonly number[], gapMs?: number): void;
  /** Vibrates for these milliseconds, on and off in turn. */
  buzz(...pattern: number[]): void;
}

export function speakerOf({ facts }: Player): Speaker {
  function sound(...tones: Tone[]): void {
    // Sound is off for most players, so its code is loaded by the first note.
    if (settingIn(facts.getState(), SOUND))
      void import('./synthesizer').then(({ play }) => play(tones));
  }
  return {
    sound,
    tune: (steps, gapMs = 80) =>
      sound(...steps.map((step, index) => ({ pitch: scale(step), ms: 220, after: index * gapMs }))),
    buzz(...pattern) {
      if (settingIn(facts.getState(), VIBRATION)) navigator.vibrate?.(pattern);
    },
  };
}

import type { Parsed } from '@/lib/engine/parsed';
import type { PuzzleRules } from '@/lib/engine/puzzle';
import type { Deal } from '@/lib/engine/rules';

/** A way on from a coached puzzle: an address of this game or of another route, or a task. */
export type Way = { name: string } & ({ query?: string; route?: string } | { run(): void });

/** What a lesson, a drill or a review's moment adds to its puzzle. */
export interface Coaching {
  /** A counter, in the rating's place. */
  counter: [name: string, value: string];
  /** What to read while playing. */
  tip: string;
  /** The puzzle plays itself. */
  isShown?: boolean;
  /** The card's heading and its words, by whether the player found the way without help. */
  verdict(isFound: boolean): [heading: string, words?: string];
  /** Where its card leads, the leading way first. */
  ways(): Way[];
  /** A way out before it is solved, in the place of `Skip`. */
  exit: Way;
  onMissed?(): void;
  onSolved?(isFound: boolean): void;
}

export const coachingOf = (deal?: Deal): Coaching | undefined =>
  deal?.coaching as Coaching | undefined;

/** A coached puzzle is practice, so its round is neither stored nor rated. */
export function coachedDeal(rules: PuzzleRules, query: string, coaching: Coaching): Parsed<Deal> {
  const read = rules.parameters.read(new URLSearchParams(query)) ?? {
    problem: 'Its puzzle is damaged.',
  };
  return 'problem' in read ? read : { value: { seed: 0, ...read.value, practice: true, coaching } };
}

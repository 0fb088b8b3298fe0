// The one way in which any game's puzzles are generated.
import { hashOf } from './daily';
import type { PuzzleDeal } from './puzzle';
import type { Assessment, Puzzler, Wanted } from './puzzler';
import { randomFromSeed } from './random';

/** A puzzle's rating may be this far from the one that is wanted, and a little further for each draft that fails. */
const NEAR_ENOUGH = 60;
const SLACK_PER_DRAFT = { ofAnyTheme: 0.4, ofOneTheme: 1.5 };
const MIDDLE_RATING = 1300;

export interface GeneratedPuzzle extends Omit<Assessment, 'hasIdea'> {
  deal: PuzzleDeal;
  /** A hash of what a player would remember it by. */
  subject: number;
}

/**
 * Drafts puzzles until one is proven, has an idea and is near enough to what is wanted.
 * @param recent The subjects of puzzles that should not come again.
 */
export function generatePuzzle(
  puzzler: Puzzler,
  wanted: Wanted,
  seed: number,
  recent: readonly number[],
): GeneratedPuzzle {
  const random = randomFromSeed(seed);
  const slack = wanted.theme ? SLACK_PER_DRAFT.ofOneTheme : SLACK_PER_DRAFT.ofAnyTheme;
  let aim = wanted.rating;
  let best: GeneratedPuzzle | undefined;
  const faultOf = ({ rating, subject }: GeneratedPuzzle): number =>
    Math.abs(rating - wanted.rating) + (recent.includes(subject) ? 400 : 0);

  for (let drafts = 0; !best || faultOf(best) > NEAR_ENOUGH + slack * drafts; drafts++) {
    // Some themes have no very easy or very hard puzzle, so until one is found the drafts move towards the middle.
    if (!best && wanted.theme) aim += 10 * Math.sign(MIDDLE_RATING - aim);
    const puzzle = puzzler.draft(random, { ...wanted, rating: aim });
    const assessed = puzzle === undefined ? undefined : puzzler.assess(puzzle);
    if (!assessed?.hasIdea || (wanted.theme && assessed.theme !== wanted.theme)) continue;
    const deal = puzzler.rules.dealOf(puzzle);
    const subject = puzzler.subjectOf ? hashOf(puzzler.subjectOf(puzzle)) : deal.seed;
    const made = { deal, subject, rating: Math.round(assessed.rating), theme: assessed.theme };
    if (!best || faultOf(made) < faultOf(best)) best = made;
  }
  return best;
}

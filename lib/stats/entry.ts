// An entry is one person's round of one deal, as the league compares it.
import { compareScores } from './records';
import { measureOf, type Result, type Variant } from './result';

type Graded =
  'seed' | 'daily' | 'title' | 'outcome' | 'score' | 'ms' | 'assisted' | 'again' | 'late';

export interface Entry extends Variant, Pick<Result, Graded> {
  id: string;
  /** The id of whoever played it. */
  from: string;
  stars: number;
  /** The query that names its deal, and its packed moves. A round that was played in this browser has none. */
  link?: { deal: string; moves: string };
}

/** A first try that was played on its date. No other scores. */
export const counts = ({ again, late }: Entry): boolean => !again && !late;

/** Above 0 if the first is the better round: by finishing, by having no help, and then by its score. */
export function compareEntries(one: Entry, other: Entry): number {
  const isDone = ({ outcome }: Entry): number => Number(outcome !== 'lost');
  if (!isDone(one) || !isDone(other)) return isDone(one) - isDone(other);
  return (
    Number(!one.assisted) - Number(!other.assisted) || compareScores(measureOf(one), one, other)
  );
}

/**
 * Above 0 if the first of one person's two rounds of a deal is the one that stands for them. A first
 * try goes before a later one. Two first tries come from two devices, and there the worse stands.
 */
export function comparePrecedence(one: Entry, other: Entry): number {
  const rank = ({ again, late }: Entry): number => (again ? 0 : 2) + (late ? 0 : 1);
  const lead = one.stars - other.stars || compareEntries(one, other);
  return rank(one) - rank(other) || (one.again ? lead : -lead);
}

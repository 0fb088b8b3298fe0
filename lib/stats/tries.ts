// Which of a person's tries at a deal count.
import { comparePrecedence, type Entry } from './entry';
import { isFinished, orderOf, type Result } from './result';

/** A stage may be tried again with no mark, so there it is the order that tells the first try. */
export function isFirstTry(result: Result, others: readonly Result[]): boolean {
  const isEarlierTry = (other: Result): boolean =>
    other.played &&
    orderOf(other) < orderOf(result) &&
    other.own?.query === result.own?.query &&
    other.level === result.level;
  return !result.again && !result.retry && !(result.own && others.some(isEarlierTry));
}

/** A player's finished rounds as entries, each under its round's id. */
export function entriesOfResults(results: readonly Result[], from: string): Entry[] {
  const stages = results.filter(({ own }) => own);
  return results
    .filter((result) => result.played && isFinished(result))
    .map((result) => ({
      ...result,
      from,
      stars: result.stars ?? Number(result.outcome === 'won'),
      again: !isFirstTry(result, stages) || undefined,
    }));
}

/** The one of a person's rounds of a deal that stands for them. A round that is stored here goes before its own link. */
export function standingEntry<E extends Entry>(tries: readonly E[]): E | undefined {
  return tries.toSorted(
    (a, b) =>
      comparePrecedence(b, a) || Number(!b.link) - Number(!a.link) || (a.id < b.id ? -1 : 1),
  )[0];
}

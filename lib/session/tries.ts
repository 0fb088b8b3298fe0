// What a player has already done with a deal.
import { type Round, stateOf } from '@/lib/engine/round';
import { factIn, type Facts, factsOfKind, keyOf } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import type { SavedRound } from '@/lib/player/savedRound';
import { dealtAs, variantOf } from '@/lib/stats/grading';
import { isFinished, keyOfDeal, ofVariant, oldestFirst } from '@/lib/stats/result';

function positionIdOf({ rules }: Round, state: unknown): string | undefined {
  const position = rules.positionOf(state);
  return position && `${rules.level.game.id}#${position}`;
}

/** The ids under which a round's deal is noted as `seen`: its seed's, and its position's if it has one. */
export function seenIdsOf(round: Round): string[] {
  return [keyOfDeal(dealtAs(round)), positionIdOf(round, round.start) ?? []].flat();
}

const seenKeysOf = (round: Round): string[] =>
  seenIdsOf(round).map((id) => keyOf({ kind: 'seen', id }));

/** The player's facts, with all that the archive has about this round's deal. */
export function factsAboutDeal(player: Player, round: Round): Promise<Facts> {
  return player.lookUp(seenKeysOf(round), dealtAs(round).seed);
}

/** The player's rounds of this round's deal, in any level, oldest first. */
function roundsOfDeal(facts: Facts, round: Round): SavedRound[] {
  const deal = dealtAs(round);
  const isOfDeal = (other: SavedRound): boolean =>
    other.seed === deal.seed && keyOfDeal(other) === keyOfDeal(deal);
  return oldestFirst(factsOfKind(facts, 'round').filter(isOfDeal));
}

/** The player's rounds of this round's deal in the same level, oldest first. */
export function triesAt(facts: Facts, round: Round): SavedRound[] {
  return roundsOfDeal(facts, round).filter(({ level }) => level === round.rules.level.id);
}

/** Whether a win would be marked `again`: the deal has been watched, or played in another round. */
export function isPlayedAgain(facts: Facts, round: Round): boolean {
  if (round.rules.allowsRetry) return false;
  return (
    seenKeysOf(round).some((key) => facts.has(key)) ||
    roundsOfDeal(facts, round).some(({ id }) => id !== round.id)
  );
}

/** A try that was given help before its first move. The next try at its deal carries on with it. */
export const awaitsNextTry = (saved: SavedRound): boolean =>
  !isFinished(saved) && !saved.played && saved.assisted === true;

/** The try that a race compares. There is none if the deal was known before it was first played. */
export function firstTryAt(facts: Facts, round: Round): SavedRound | undefined {
  return triesAt(facts, round).find(({ played, again }) => played && !again);
}

/** Whether the position that a round is at has been typed in, where the solver lists its moves, since a moment. */
export function wasTypedSince(facts: Facts, round: Round, moment: number): boolean {
  const id = positionIdOf(round, stateOf(round));
  return id !== undefined && (factIn(facts, 'seen', id)?.at ?? -1) >= moment;
}

/** The round that `Resume` offers among those of one variant: the latest, if it is unfinished. */
export function resumableAmong(rounds: readonly SavedRound[]): SavedRound | undefined {
  const begun = oldestFirst(
    rounds.filter(({ daily, played, reach, puzzle }) => !daily && (played || reach || puzzle)),
  );
  // A round that was only started never takes the place of one with a move in it.
  const latest = [begun.findLast(({ played }) => played), begun.at(-1)];
  // A puzzle that was missed before its first move has cost something, so it is worth coming back to.
  return latest.find(
    (round) => round && !isFinished(round) && (round.puzzle ? round.moves : round.moves?.length),
  );
}

/** The round that `Resume` offers in place of this one. */
export function resumableBeside(facts: Facts, round: Round): SavedRound | undefined {
  if (round.deal.daily || round.rules.level.isMade) return;
  const rounds = ofVariant(factsOfKind(facts, 'round'), variantOf(round));
  return resumableAmong(rounds.filter(({ id }) => id !== round.id));
}

import * as v from 'valibot';
import { dailyId } from '@/lib/engine/daily';
import { type Deal, type Game, variantKey } from '@/lib/engine/game';
import { type Round, startRound } from '@/lib/engine/round';
import { Count, createRecordStore } from './records';
import { restoreRound, saves } from './saves';

/** For each level that deals from a list, the items dealt lately, oldest first. */
const seen = createRecordStore('seen', v.array(Count));

function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function randomId(): string {
  return [randomSeed(), randomSeed()].map((part) => part.toString(36).padStart(7, '0')).join('');
}

/** History chooses among seeds, so that the seed alone still decides the deal. */
function chooseSeed({ id, level, variety }: Game, wanted?: number): number {
  let seed = wanted ?? randomSeed();
  if (!variety) return seed;

  const key = variantKey(id, level);
  const recent = (seen.all()[key] ?? []).slice(-variety.memory);
  while (wanted === undefined && recent.includes(variety.itemOf(seed))) seed = randomSeed();
  const item = variety.itemOf(seed);
  seen.put(key, [...recent.filter((other) => other !== item), item].slice(-variety.memory));
  return seed;
}

/** A new round, with a random seed unless one is asked for. A daily that was begun comes back. */
export function dealRound(game: Game, wanted: Partial<Deal>): Round {
  const id = wanted.daily ? dailyId(game.id, wanted.daily) : randomId();
  const save = saves.all()[id];
  const restored = save && restoreRound(game, save);
  return restored || startRound(game, { ...wanted, seed: chooseSeed(game, wanted.seed) }, id);
}

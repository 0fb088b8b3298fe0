import type { Parsed } from '@/lib/engine/parsed';
import { isFinished } from '@/lib/stats/result';
import { withoutOldMoves } from '../db/retention';
import { type Fact, factIn, type Facts, keyOf, mergeAll, tallyIn, withSummaries } from '../facts';
import { compareAsText, isSame } from '../merging';
import type { Player } from '../player';
import { type SavedRound, withoutMoves } from '../savedRound';
import { countOf, type Tally } from '../tally';
import { createTallyStore } from '../tallyStore';
import { sizeOf, without } from '../winCodes';
import { tallyToExchange } from './exporting';

/** What one of a file's facts does here. */
type Effect =
  'result' | 'unfinished' | 'better' | 'replay' | 'best' | 'setting' | 'entry' | 'known';

/** What a file will do, worked out before anything is written. */
export interface ImportPlan {
  effects: Partial<Record<Effect, number>>;
  /** The settings in which the file differs from the value here, which stays. */
  staying: Record<string, unknown>;
  /** How many wins the count gains, and how many a reset in the file takes off it. */
  gained: number;
  cleared: number;
  /** The file's starting score, if it replaces the one here. */
  start?: number;
  count: number;
  changesNothing: boolean;
  /** Nobody has played as this player yet. */
  isIntoEmpty: boolean;
  /** Adds all of it, or nothing and gives the reason. */
  run(onProgress?: (share: number) => void): Promise<string | undefined>;
}

function effectOfRound(before: SavedRound | undefined, after: SavedRound): Effect | undefined {
  if (before && isSame(withoutMoves(before), withoutMoves(after)))
    return after.moves && !before.moves ? 'replay' : after.played ? 'known' : undefined;
  if (!after.played) return after.best ? 'best' : undefined;
  if (!isFinished(after)) return 'unfinished';
  return before && isFinished(before) ? 'better' : 'result';
}

function effectOf(before: Fact | undefined, after: Fact): Effect | undefined {
  if (after.kind === 'round') return effectOfRound(before as SavedRound | undefined, after);
  if (isSame(after, before)) return;
  if (after.kind === 'setting' || after.kind === 'entry') return after.kind;
}

function stayingSettings(file: readonly Fact[], after: Facts): Record<string, unknown> {
  const settings = file.flatMap((fact) => {
    const kept = fact.kind === 'setting' && factIn(after, 'setting', fact.id)!;
    return kept && compareAsText(kept.value, fact.value) !== 0 ? [[fact.id, kept.value]] : [];
  });
  return Object.fromEntries(settings);
}

const winsOnlyIn = (one: Tally, other: Tally): number =>
  sizeOf(without(one.counted, other.counted));

export async function planImport(
  player: Player,
  file: readonly Fact[],
): Promise<Parsed<ImportPlan>> {
  await player.sync();
  await createTallyStore(player).getState().start();
  const { facts, isWhole } = await player.readEverything();
  if (!isWhole)
    return {
      problem: 'This browser’s database cannot be used just now, so that file cannot be merged.',
    };

  const tally = tallyToExchange(facts);
  const before = withSummaries(mergeAll(facts, [tally]));
  const after = withoutOldMoves(withSummaries(mergeAll(before, file)));
  const effects: ImportPlan['effects'] = {};
  for (const key of new Set(file.map(keyOf))) {
    const effect = effectOf(before.get(key), after.get(key)!);
    if (effect) effects[effect] = (effects[effect] ?? 0) + 1;
  }
  const merged = tallyIn(after);

  async function run(onProgress?: (share: number) => void): Promise<string | undefined> {
    if (await player.sync({ facts: [tally, ...file], onProgress })) return;
    return player.isErased()
      ? 'This player’s data was erased in another tab meanwhile.'
      : 'This browser’s storage is blocked or has no room for that file.';
  }
  return {
    value: {
      effects,
      staying: stayingSettings(file, after),
      gained: winsOnlyIn(merged, tally),
      cleared: winsOnlyIn(tally, merged),
      start: merged.start === tally.start ? undefined : merged.start!,
      count: countOf(merged)!,
      changesNothing: [...after].every(([key, fact]) => isSame(fact, before.get(key))),
      isIntoEmpty: !tally.used,
      run,
    },
  };
}

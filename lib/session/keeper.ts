import { dailyId, dailyName } from '@/lib/engine/daily';
import type { Deal, Game } from '@/lib/engine/game';
import type { Manifest } from '@/lib/engine/manifest';
import { type Round, startRound } from '@/lib/engine/round';
import { dayOf, today } from '@/lib/stats/days';
import { isOver } from '@/lib/stats/unfinished';
import { OUTCOMES, type Result } from '@/lib/storage/result';
import { lengthOfSave, type Save } from '@/lib/storage/save';
import { met } from '@/lib/stores/met';
import { useNotices } from '@/lib/stores/notices';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { latestSummary } from '@/lib/stores/summary';
import { fromHistory, tidyStorage } from './archive';
import { freshSeed, markSeen, randomId } from './dealer';
import { isMet, keyOfDeal, type Marks } from './judging';
import { roundOf, sortOutSaves } from './saving';
import { takeSeat } from './seat';
import type { Keeper, Seat } from './session';

/** A daily that is resumed this soon after its date has ended is still in time. */
const GRACE_MS = 3 * 3_600_000;

// Room is made as soon as it runs out, so that it is there by the end of the round.
useNotices.subscribe(({ full }, before) => full && !before.full && tidyStorage());

/** A round of the history. Its moves may no longer be kept. */
export interface Past {
  result: Result;
  round: Round | null;
}

export interface BrowserKeeper extends Keeper {
  /** Seats the deal that an address asks for, knowing all that this browser has done with it. */
  open(wanted: Partial<Deal>): Promise<Seat>;
  /** A round by its id: a seat if it can be resumed, or else how it ended. */
  find(id: string): Promise<Seat | Past | null>;
  idOfDaily(deal: Partial<Deal>): string;
}

/** Whoever has watched a deal being played sets no record on it. */
export function markWatched(round: Round): void {
  if (!(keyOfDeal(round) in met.all())) met.put(keyOfDeal(round), Date.now());
}

/** The journal's results, and what the archive has of this round or this seed. */
async function recall(id: string, seed?: number): Promise<Result[]> {
  const archived =
    latestSummary() && (await fromHistory(({ archivedResults }) => archivedResults(id, seed)));
  return [...Object.values(results.all()), ...(archived ?? [])];
}

/** Keeps one level's rounds in this browser. */
export function createKeeper(manifest: Manifest, game: Game): BrowserKeeper {
  const { measure } = manifest.levels.find(({ id }) => id === game.level)!;
  const idOfDaily = ({ daily, size }: Partial<Deal>): string =>
    dailyId(dailyName(manifest, game.level, size), daily!);
  sortOutSaves(game);

  function seat(round: Round, marks: Marks, known: readonly Result[], save?: Save): Seat {
    const earlier = known.filter((result) => result.round === round.id);
    const isKnown = isMet(round, known) || (!save && earlier.length > 0);
    const again = marks.again ?? ((isKnown && !game.forRetrying) || undefined);
    markSeen(round);
    return takeSeat({ round, measure, marks: { ...marks, again }, save, earlier });
  }

  function restore(save: Save, known: readonly Result[]): Seat | null {
    const round = roundOf(game, save);
    const late =
      save.late ?? ((save.daily && save.daily < dayOf(Date.now() - GRACE_MS)) || undefined);
    return round && seat(round, { again: save.again, late }, known, save);
  }

  function deal(wanted: Partial<Deal>, id = randomId(), known: readonly Result[] = []): Seat {
    const round = startRound(game, { ...wanted, seed: wanted.seed ?? freshSeed(game) }, id);
    return seat(round, { late: (wanted.daily && wanted.daily < today()) || undefined }, known);
  }

  async function find(id: string): Promise<Seat | Past | null> {
    const known = await recall(id, saves.read(id)?.seed);
    const earlier = known.filter(({ round }) => round === id);
    const save = saves.read(id);
    if (save && (save.game !== game.id || save.level !== game.level)) return null;
    const isBegun = save && (lengthOfSave(save) > 0 || earlier.length === 0);
    if (isBegun && !isOver(save, results.all())) return restore(save, known);
    const [result] = earlier.toSorted(
      (a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome),
    );
    if (result?.game !== game.id || result.level !== game.level) return null;
    const moves = await fromHistory(({ keptMoves }) => keptMoves(result));
    if (moves && result.outcome === 'left') return restore(moves, await recall(id, moves.seed));
    return { result, round: moves ? roundOf(game, moves) : null };
  }

  return {
    find,
    idOfDaily,
    deal(wanted, after) {
      // It may have been resumed, or another tab may have dealt since.
      markSeen(after);
      return deal(wanted);
    },
    restore(id) {
      const save = saves.read(id);
      return save ? restore(save, Object.values(results.all())) : null;
    },
    async open(wanted) {
      if (wanted.seed === undefined) return deal(wanted);
      const id = wanted.daily ? idOfDaily(wanted) : randomId();
      const begun = wanted.daily ? await find(id) : null;
      return begun && 'keep' in begun ? begun : deal(wanted, id, await recall(id, wanted.seed));
    },
  };
}

// Has the next puzzle made, for the player's rating or as an address asks.
import { type Level, variantKey } from '@/lib/engine/game';
import type { GeneratedPuzzle } from '@/lib/engine/generating';
import type { Wanted } from '@/lib/engine/puzzler';
import type { Deal } from '@/lib/engine/rules';
import { attemptsIn } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import { puzzleRatingFor, ratingAfter } from '@/lib/stats/rating';
import { startPuzzleWorker } from '@/lib/workers/puzzleWorker';

/** None of this many latest puzzles is dealt again. */
const REMEMBERED = 300;
/** A seed gives everyone a puzzle of this rating, unless another is asked for. */
const SEEDED_RATING = 1200;

/** What an address asks of a puzzle that is to be made. If it asks anything, the puzzle is not rated. */
export interface PuzzleRequest extends Partial<Wanted> {
  seed?: number;
}

/** The puzzle that is being made ahead, and what it is for. */
let upcoming: { key: string; made: Promise<GeneratedPuzzle> } | undefined;

const idOf = ({ game, id }: Level): string => variantKey(game.id, id);
const recentOf = (player: Player, level: Level): number[] =>
  player.get('dealt', idOf(level))?.value ?? [];

/** Starts to make the puzzle that `dealPuzzle` would now give, unless that has been started. */
export function preparePuzzle(
  player: Player,
  level: Level,
  { rating, theme, seed }: PuzzleRequest,
): Promise<GeneratedPuzzle> {
  const game = level.game.id;
  const isSeeded = seed !== undefined;
  const own = puzzleRatingFor(ratingAfter(attemptsIn(player.facts.getState(), game)));
  const wanted = { rating: rating ?? (isSeeded ? SEEDED_RATING : own), theme };
  const key = JSON.stringify([player.id, game, wanted, seed]);
  if (upcoming?.key !== key) {
    const worker = startPuzzleWorker(game);
    const [anySeed] = crypto.getRandomValues(new Uint32Array(1));
    const recent = isSeeded ? [] : recentOf(player, level);
    const made = worker.ask('make', wanted, seed ?? anySeed, recent);
    upcoming = { key, made: made.finally(worker.stop) };
  }
  return upcoming.made;
}

export async function dealPuzzle(
  player: Player,
  level: Level,
  request: PuzzleRequest,
): Promise<Deal> {
  const making = preparePuzzle(player, level, request);
  upcoming = undefined;
  const { deal, rating, theme, subject } = await making;
  player.choose('dealt', idOf(level), [...recentOf(player, level), subject].slice(-REMEMBERED));
  if (Object.values(request).some((asked) => asked !== undefined)) return deal;
  // It sorts after every earlier attempt, whatever the clock has said.
  const latest = attemptsIn(player.facts.getState(), level.game.id).at(-1)?.at ?? 0;
  return { ...deal, rated: { at: Math.max(Date.now(), latest + 1), rating, theme } };
}

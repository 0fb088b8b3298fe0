import * as v from 'valibot';
import type { Game } from '@/lib/engine/game';
import { logOf, MOST_ACTIONS, roundFromLog } from '@/lib/engine/log';
import { MAX_SEED } from '@/lib/engine/random';
import { type Round, scoreOf } from '@/lib/engine/round';
import { notify } from './notices';
import { Count, createRecordStore } from './records';
import { type Ending, endingOf, Name } from './results';
import { recordResult } from './tally';

const SaveSchema = v.object({
  round: Name,
  game: Name,
  level: Name,
  rules: Count,
  deal: v.object({
    seed: v.pipe(Count, v.maxValue(MAX_SEED)),
    size: v.optional(Count),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
  }),
  actions: v.array(Count),
  gaps: v.array(Count),
  assisted: v.boolean(),
  score: Count,
  at: Count,
});
export type Save = v.InferOutput<typeof SaveSchema>;

/** Unfinished rounds, by their ids, so that one round is never saved over another. */
export const saves = createRecordStore('round', SaveSchema);

/** Saves that would not replay. They are left as they are, even by a daily with the same id. */
const unreadable = new Set<string>();
saves.useRecords.subscribe(({ records }) =>
  unreadable.forEach((id) => id in records || unreadable.delete(id)),
);

/** The other saved rounds of this round's level and size, latest first. Dailies stand apart. */
export function rivalsOf({ id, game, deal }: Round, all: Readonly<Record<string, Save>>): Save[] {
  if (deal.tiles) return [];
  return Object.values(all)
    .filter((save) => save.round !== id && save.game === game.id && save.level === game.level)
    .filter((save) => save.rules === game.version && !unreadable.has(save.round))
    .filter((save) => save.deal.size === deal.size && !save.deal.daily === !deal.daily)
    .sort((a, b) => b.at - a.at);
}

/** The same round may have had help in another tab. */
export function withSavedHelp(round: Round): Round {
  return saves.all()[round.id]?.assisted ? { ...round, assisted: true } : round;
}

function reportUnusable({ rules }: Save, { version }: Game): void {
  notify(rules > version ? 'newer' : 'damaged');
}

/** Says so if this level has saves by other rules, which are never offered. */
export function reportOtherRules(game: Game): void {
  for (const save of Object.values(saves.all())) {
    if (save.game === game.id && save.level === game.level && save.rules !== game.version)
      reportUnusable(save, game);
  }
}

export function saveRound(round: Round): void {
  const { id, game, deal, steps } = round;
  const saved = id in saves.all();
  // A daily is saved even for a hint alone, which a reload would otherwise wipe from its record.
  if (deal.tiles || unreadable.has(id) || (steps.length === 0 && !deal.daily && !saved)) return;
  if (steps.length > MOST_ACTIONS) return notify('long');

  saves.put(id, {
    round: id,
    game: game.id,
    level: game.level,
    ...logOf(round),
    assisted: round.assisted,
    score: scoreOf(round),
    at: Date.now(),
  });
}

/** A round's first move ends the one that was kept in its place, which goes down as left. */
export function displaceRivals(round: Round): void {
  for (const save of rivalsOf(round, saves.all())) {
    const { game, level, deal, score, assisted } = save;
    // With all its moves undone, it was never played.
    if (save.actions.length === 0) saves.remove(save.round);
    else
      finish({ round: save.round, game, level, size: deal.size, score, assisted, outcome: 'left' });
  }
}

function finish(ending: Ending): void {
  // In this order, the room that the save frees is there for the result.
  if (!unreadable.has(ending.round)) saves.remove(ending.round);
  recordResult(ending);
}

/** Turns a round's save into its result. Practice leaves neither. */
export function finishRound(round: Round, outcome: Ending['outcome']): void {
  if (!round.deal.tiles) finish(endingOf(round, outcome));
}

export function restoreRound(game: Game, save: Save): Round | null {
  const restored = roundFromLog(game, save, save.round);
  if ('value' in restored) return { ...restored.value, assisted: save.assisted };
  unreadable.add(save.round);
  reportUnusable(save, game);
  return null;
}

import { parametersOf } from '@/lib/engine/address';
import type { Deal, Game } from '@/lib/engine/game';
import { MOST_ACTIONS, numbersOf, roundFromLog } from '@/lib/engine/log';
import { lengthOf, movesAfter, type Round, scoreOf, withHelp } from '@/lib/engine/round';
import { isSameVariant } from '@/lib/stats/variants';
import type { Variant } from '@/lib/storage/result';
import { PAGE_LENGTH, readMoves, removePages, type Save, writePage } from '@/lib/storage/save';
import { notify } from '@/lib/stores/notices';
import { saves } from '@/lib/stores/saves';

/** Saves that would not replay. They are left as they are, even by a daily with the same id. */
const unreadable = new Set<string>();
saves.useRecords.subscribe(({ records }) =>
  unreadable.forEach((id) => id in records || unreadable.delete(id)),
);

export function variantOf({ game, deal }: Round): Variant {
  const query = parametersOf(game, deal);
  const own = query ? { query, name: game.parameters!.name(deal) } : undefined;
  return { game: game.id, level: game.level, size: deal.size, own };
}

/** The other saved rounds of this round's variant, latest first. Dailies stand apart. */
export function otherSaves(round: Round, all: Readonly<Record<string, Save>>): Save[] {
  const { id, game, deal } = round;
  return Object.values(all)
    .filter((save) => save.round !== id && isSameVariant(save, variantOf(round)))
    .filter((save) => save.rules === game.version && !unreadable.has(save.round))
    .filter((save) => !save.daily === !deal.daily)
    .sort((a, b) => b.at - a.at);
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
  const { id, game, deal, assisted } = round;
  if (unreadable.has(id)) return;
  if (lengthOf(round) > MOST_ACTIONS) return notify('long');

  // Every move and undo is saved, so the pages below the round's length still hold its moves.
  let pages = Math.min(saves.all()[id]?.pages ?? 0, Math.floor(lengthOf(round) / PAGE_LENGTH));
  const moves = movesAfter(round, pages * PAGE_LENGTH);
  while (moves.length >= PAGE_LENGTH) {
    if (writePage(id, pages, numbersOf(game, moves.slice(0, PAGE_LENGTH)))) break;
    moves.splice(0, PAGE_LENGTH);
    pages++;
  }
  saves.put(id, {
    round: id,
    ...variantOf(round),
    rules: game.version,
    seed: deal.seed,
    daily: deal.daily,
    pages,
    ...numbersOf(game, moves),
    assisted,
    score: scoreOf(round),
    at: Date.now(),
  });
}

export function dropSave(id: string): void {
  if (unreadable.has(id)) return;
  saves.remove(id);
  removePages(id);
}

function dealOf(game: Game, { seed, size, daily, own }: Save): Deal | null {
  const read = own ? game.parameters?.read(new URLSearchParams(own.query)) : { value: {} };
  return read && 'value' in read ? { seed, size, daily, ...read.value } : null;
}

/** Null if there is no such save, or if it does not replay, which is then reported. */
export function restoreRound(game: Game, id: string): Round | null {
  const save = saves.all()[id];
  if (!save) return null;
  const [deal, moves] = [dealOf(game, save), readMoves(save)];
  const read = deal && moves && roundFromLog(game, { rules: save.rules, deal, ...moves }, id);
  if (read && 'value' in read) return save.assisted ? withHelp(read.value) : read.value;
  unreadable.add(id);
  reportUnusable(save, game);
  return null;
}

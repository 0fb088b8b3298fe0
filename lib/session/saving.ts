import { parametersOf } from '@/lib/engine/address';
import type { Deal, Game } from '@/lib/engine/game';
import { numbersOf, roundFromLog } from '@/lib/engine/log';
import { lengthOf, movesAfter, type Round, withHelp } from '@/lib/engine/round';
import { keyOf } from '@/lib/stats/records';
import { isOver, resumable } from '@/lib/stats/unfinished';
import type { Variant } from '@/lib/storage/result';
import { PAGE_LENGTH, readMoves, removePages, type Save, writePage } from '@/lib/storage/save';
import { notify } from '@/lib/stores/notices';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';

type Moves = Pick<Save, 'pages' | 'actions' | 'gaps'>;

/** Saves that would not replay. They are left as they are, even by a daily with the same id. */
const unreadable = new Set<string>();
saves.useRecords.subscribe(({ records }) =>
  unreadable.forEach((id) => id in records || unreadable.delete(id)),
);

export const isUnreadable = (id: string): boolean => unreadable.has(id);

export function variantOf({ game, deal }: Pick<Round, 'game' | 'deal'>): Variant {
  const query = parametersOf(game, deal);
  const own = query ? { query, name: game.parameters!.name(deal) } : undefined;
  return { game: game.id, level: game.level, size: deal.size, own };
}

/** Whether a save holds the one place that this round's level and size have. Each daily has its own. */
export function takesPlaceOf(round: Round, save: Save): boolean {
  if (save.round === round.id || save.daily || round.deal.daily || unreadable.has(save.round))
    return false;
  return save.rules === round.game.version && keyOf(save) === keyOf(variantOf(round));
}

export function saveToResume(round: Round, all: Readonly<Record<string, Save>>): Save | undefined {
  return resumable(all, results.all()).find((save) => takesPlaceOf(round, save));
}

function setAside({ round, rules }: Save, { version }: Game): void {
  if (round in saves.all()) unreadable.add(round);
  notify(rules > version ? 'newer' : 'damaged');
}

/** Drops this level's saves of rounds that are over. Those by other rules are reported, and left. */
export function sortOutSaves(game: Game): void {
  for (const save of Object.values(saves.all())) {
    if (save.game !== game.id || save.level !== game.level) continue;
    if (save.rules !== game.version) setAside(save, game);
    else if (isOver(save, results.all())) dropSave(save.round);
  }
}

/**
 * Writes the pages that a round has filled, and gives the moves that are left for its save.
 * @param written How many there were. Every move and undo is saved, so those below its length stand.
 */
export function writePages(round: Round, written: number): Moves {
  let pages = Math.min(written, Math.floor(lengthOf(round) / PAGE_LENGTH));
  const moves = movesAfter(round, pages * PAGE_LENGTH);
  while (moves.length >= PAGE_LENGTH) {
    if (writePage(round.id, pages, numbersOf(round.game, moves.slice(0, PAGE_LENGTH)))) break;
    moves.splice(0, PAGE_LENGTH);
    pages++;
  }
  return { pages, ...numbersOf(round.game, moves) };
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

/** Null if it does not replay, which is then reported. */
export function roundOf(game: Game, save: Save): Round | null {
  const [deal, moves] = [dealOf(game, save), readMoves(save)];
  const read =
    deal && moves && roundFromLog(game, { rules: save.rules, deal, ...moves }, save.round);
  if (read && 'value' in read) return save.assisted ? withHelp(read.value) : read.value;
  setAside(save, game);
  return null;
}

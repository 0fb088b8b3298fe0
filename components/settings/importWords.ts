import { PREFERENCES } from '@/lib/backup/format';
import type { Import } from '@/lib/backup/importing';
import { counted } from '@/lib/games/words';

type Counts = [count: number, one: string, many?: string][];

const listed = (counts: Counts): string[] =>
  counts.filter(([count]) => count > 0).map((words) => counted(...words));

function choiceText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'string' ? value[0].toUpperCase() + value.slice(1) : 'as it is';
}

export function whatIsAdded({ added, bettered, cleared, replays, additions }: Import): string[] {
  const size = (table: object): number => Object.keys(table).length;
  return [
    ...listed([
      [added, 'result'],
      [bettered, 'better result of a round that is here', 'better results of rounds that are here'],
      [replays, 'replay'],
      [size(additions.saves), 'unfinished round'],
      [size(additions.bests), 'best score'],
      [size(additions.settings), 'setting'],
      [
        size(additions.met) + size(additions.seen),
        'note of which deals you have met',
        'notes of which deals you have met',
      ],
    ]),
    ...(cleared > 0 ? [`a reset, which takes ${counted(cleared, 'win')} off the count`] : []),
    ...Object.values(additions.periods).map(({ start }) => `a starting score of ${start}`),
  ];
}

export function whatIsLeft({ known, lostReplays, staying }: Import, damaged: number): string[] {
  return [
    ...listed([
      [known, 'result that is already here', 'results that are already here'],
      [damaged, 'damaged record'],
      [
        lostReplays,
        'replay, as this browser’s database is blocked',
        'replays, as this browser’s database is blocked',
      ],
    ]),
    ...PREFERENCES.filter(({ id }) => id in staying).map(
      ({ id, label }) => `${label}: ${choiceText(staying[id])} stays, as you chose it here`,
    ),
  ];
}

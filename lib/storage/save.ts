import * as v from 'valibot';
import type { Numbers } from '@/lib/engine/log';

import { decode, encode, type Fault, faultOf, type Format, PREFIX } from './adapter';
import { Count, ROUND_FIELDS, Seed } from './fields';

/** A save holds only its latest moves. Each earlier hundred is a page, which is written once. */
export const PAGE_LENGTH = 100;

const NUMBERS = { actions: v.array(Count), gaps: v.array(Count) };
const PAGE: Format<Numbers> = { version: 1, schema: v.object(NUMBERS) };

export const SAVE_FIELDS = {
  ...ROUND_FIELDS,
  rules: Count,
  seed: Seed,
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** What its clock read. */
  time: Count,
  /** The player has made a move of their own in it. */
  played: v.boolean(),
  /** Of an endless round: the best that it is played against, if there was one. */
  toBeat: v.optional(Count),
  pages: Count,
  ...NUMBERS,
};
const SaveSchema = v.object(SAVE_FIELDS);

/** A round with its moves: an unfinished one, or one of the history. */
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE: Format<Save> = {
  version: 2,
  schema: SaveSchema,
  migrate(data) {
    const { deal, ...rest } = data as { deal: object; actions: unknown[] };
    return { ...deal, ...rest, time: 0, played: rest.actions.length > 0, pages: 0 };
  },
};

export function lengthOfSave({ pages, actions }: Save): number {
  return pages * PAGE_LENGTH + actions.length;
}

const pageKey = (round: string, page: number): string => `${PREFIX}page:${round}.${page}`;

export function writePage(round: string, page: number, numbers: Numbers): Fault | undefined {
  return faultOf(() => localStorage.setItem(pageKey(round, page), encode(numbers, PAGE)));
}

/** All the moves of a save, or null if a page is missing or damaged. */
export function readMoves(save: Save): Numbers | null {
  const parts: Numbers[] = [];
  for (let page = 0; page < save.pages; page++) {
    const reading = decode(localStorage.getItem(pageKey(save.round, page)) ?? '', PAGE);
    if ('fault' in reading) return null;
    parts.push(reading.value);
  }
  parts.push(save);
  return {
    actions: parts.flatMap(({ actions }) => actions),
    gaps: parts.flatMap(({ gaps }) => gaps),
  };
}

/** Also those beyond the save's last, which an undo leaves behind. */
export function removePages(round: string): void {
  faultOf(() => {
    for (let page = 0; localStorage.getItem(pageKey(round, page)) !== null; page++)
      localStorage.removeItem(pageKey(round, page));
  });
}

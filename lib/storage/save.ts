import * as v from 'valibot';
import type { Numbers } from '@/lib/engine/log';
import { MAX_SEED } from '@/lib/engine/random';
import { decode, encode, type Fault, faultOf, type Format, PREFIX } from './adapter';
import { Count, Name, VARIANT_FIELDS } from './fields';

/** A save holds only its latest moves. Each earlier hundred is a page, which is written once. */
export const PAGE_LENGTH = 100;

const NUMBERS = { actions: v.array(Count), gaps: v.array(Count) };
const PAGE: Format<Numbers> = { version: 1, schema: v.object(NUMBERS) };

const SaveSchema = v.object({
  round: Name,
  ...VARIANT_FIELDS,
  rules: Count,
  seed: v.pipe(Count, v.maxValue(MAX_SEED)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  pages: Count,
  ...NUMBERS,
  assisted: v.boolean(),
  score: Count,
  at: Count,
});

/** An unfinished round. */
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE: Format<Save> = {
  version: 2,
  schema: SaveSchema,
  migrate(data) {
    const { deal, ...rest } = data as { deal: object };
    return { ...deal, ...rest, pages: 0 };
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

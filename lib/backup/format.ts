import * as v from 'valibot';
import { GAMES } from '@/lib/games/catalog';
import { Count } from '@/lib/storage/fields';
import { OUTCOMES, RESULT_FIELDS } from '@/lib/storage/result';
import { type Save, SAVE_FIELDS } from '@/lib/storage/save';
import { SITE_PREFERENCES } from '@/lib/stores/settings';

export const BACKUP_VERSION = 2;
export const MOST_BYTES = 100 * 2 ** 20;
export const MOST_RESULTS = 200_000;

export const PREFERENCES = [
  ...SITE_PREFERENCES,
  ...GAMES.flatMap(({ preferences = [] }) => preferences),
];

/** Periods are numbered by each browser, so a file says only whether a reset has cleared a result. */
export const FileResult = v.object({
  ...RESULT_FIELDS,
  inTally: v.boolean(),
});

/** A file has no pages: each round holds all its moves. */
export const FileRound = v.object({ ...SAVE_FIELDS, pages: v.pipe(Count, v.maxValue(0)) });
export const FileMoves = v.object({ outcome: v.picklist(OUTCOMES), of: FileRound });

/** An export, of any version, as it has been read. */
export interface Backup {
  /** The score that the tally started from, and how many resets lie behind that. */
  start: number;
  resets: number;
  results: v.InferOutput<typeof FileResult>[];
  /** The unfinished rounds, and the moves of those in the history. */
  rounds: Save[];
  moves: v.InferOutput<typeof FileMoves>[];
  bests: Record<string, number>;
  met: Record<string, number>;
  seen: Record<string, number[]>;
  settings: Record<string, unknown>;
}

import * as v from 'valibot';
import type { Parsed } from '@/lib/engine/parsed';
import { GAMES } from '@/lib/games/catalog';
import { Count, Name } from '@/lib/storage/fields';
import { ResultSchema } from '@/lib/storage/result';
import { StartingScore } from '@/lib/storage/startingScore';
import { SITE_PREFERENCES } from '@/lib/stores/settings';

export const BACKUP_VERSION = 1;
const MOST_BYTES = 10 * 2 ** 20;
const MOST_RESULTS = 20_000;

/** Periods are numbered by each browser, so a file says only whether a result is in the tally. */
const BackupResult = v.object({
  ...v.omit(ResultSchema, ['period']).entries,
  inTally: v.boolean(),
});

export interface Backup {
  app: 'arcado';
  version: number;
  /** The score that the tally started from, if it had been fetched. */
  start: number | null;
  results: v.InferOutput<typeof BackupResult>[];
  bests: Record<string, number>;
  settings: Record<string, unknown>;
}

const Heading = v.object({ app: v.literal('arcado'), version: v.pipe(Count, v.minValue(1)) });
const Body = v.object({
  start: v.nullable(StartingScore),
  results: v.array(v.unknown()),
  bests: v.record(v.string(), v.unknown()),
  settings: v.record(v.string(), v.unknown()),
});

const PREFERENCES = [...SITE_PREFERENCES, ...GAMES.flatMap(({ preferences = [] }) => preferences)];
const Settings = v.partial(
  v.object(Object.fromEntries(PREFERENCES.map(({ id, schema }) => [id, schema]))),
);

/** Unlike `Blob.text`, a reader goes by the byte order mark, so UTF-16 reads as well. */
function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** Reads an exported file. A damaged record is left out and counted; it costs no other. */
export async function readBackup(file: Blob): Promise<Parsed<{ backup: Backup; damaged: number }>> {
  if (file.size > MOST_BYTES) return { problem: 'That file is over the limit of 10 MB.' };
  const text = (await textOf(file))?.trim();
  if (text === undefined) return { problem: 'That file could not be opened.' };
  if (text === '') return { problem: 'That file is empty.' };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return {
      problem: 'That file is not valid JSON. It may be cut short, or not an Arcado export.',
    };
  }

  if (!v.is(Heading, json)) return { problem: 'That file is not an Arcado export.' };
  if (json.version > BACKUP_VERSION)
    return { problem: 'That file is from a newer version of Arcado.' };
  const body = v.safeParse(Body, json);
  if (!body.success)
    return { problem: `That export’s “${v.getDotPath(body.issues[0])}” is missing or damaged.` };
  if (body.output.results.length > MOST_RESULTS)
    return { problem: 'That file is over the limit of 20,000 results.' };

  let damaged = 0;
  function sound<T>(schema: v.GenericSchema<unknown, T>, records: unknown[]): T[] {
    const kept = records
      .map((record) => v.safeParse(schema, record))
      .filter((read) => read.success);
    damaged += records.length - kept.length;
    return kept.map(({ output }) => output);
  }
  const { start, results, bests, settings } = body.output;
  const eachSetting = Object.entries(settings).map(([name, value]) => ({ [name]: value }));
  const backup: Backup = {
    app: 'arcado',
    version: BACKUP_VERSION,
    start,
    results: sound(BackupResult, results),
    bests: Object.fromEntries(sound(v.tuple([Name, Count]), Object.entries(bests))),
    settings: Object.assign({}, ...sound(Settings, eachSetting)),
  };
  return { value: { backup, damaged } };
}

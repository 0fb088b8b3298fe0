import * as v from 'valibot';
import type { Parsed } from '@/lib/engine/parsed';
import { Count } from './records';
import { Name, ResultSchema } from './results';
import { StartingScore } from './score';
import { type Settings, SettingsSchema } from './settings';

export const BACKUP_VERSION = 1;
export const MOST_BYTES = 10 * 2 ** 20;
export const TOO_LARGE = 'That file is over the limit of 10 MB.';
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
  settings: Partial<Settings>;
}

const Heading = v.object({ app: v.literal('arcado'), version: v.pipe(Count, v.minValue(1)) });
const Body = v.object({
  start: v.nullable(StartingScore),
  results: v.array(v.unknown()),
  bests: v.record(v.string(), v.unknown()),
  settings: v.record(v.string(), v.unknown()),
});

/** JSON begins with an ASCII character, so a zero byte shows UTF-16 even without a byte order mark. */
function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const wide = first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  // Trimming also takes byte order marks that an editor has doubled.
  return new TextDecoder(first === 0xfe || first === 0 ? 'utf-16be' : wide).decode(bytes).trim();
}

/** Reads an exported file. A damaged record is left out and counted; it costs no other. */
export function readBackup(bytes: Uint8Array): Parsed<{ backup: Backup; damaged: number }> {
  if (bytes.length > MOST_BYTES) return { problem: TOO_LARGE };
  const text = textOf(bytes);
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
    settings: Object.assign({}, ...sound(v.partial(SettingsSchema), eachSetting)),
  };
  return { value: { backup, damaged } };
}

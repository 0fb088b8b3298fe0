import * as v from 'valibot';
import type { Parsed } from '@/lib/engine/parsed';
import { Count, Moment, Name, StartingScore } from '@/lib/storage/fields';
import { BUNDLED_SCORE } from '@/lib/storage/startingScore';
import {
  type Backup,
  BACKUP_VERSION,
  FileMoves,
  FileResult,
  FileRound,
  MOST_BYTES,
  MOST_RESULTS,
  PREFERENCES,
} from './format';

/** The page is let draw after this many records. */
const RECORDS_AT_ONCE = 5000;

const Heading = v.object({ app: v.literal('arcado'), version: v.pipe(Count, v.minValue(1)) });
const List = v.array(v.unknown());
const Table = v.record(v.string(), v.unknown());
/** What is optional here came with version 2. */
const Body = v.object({
  start: v.nullable(StartingScore),
  resets: v.optional(Count),
  results: List,
  rounds: v.optional(List, []),
  moves: v.optional(List, []),
  bests: Table,
  met: v.optional(Table, {}),
  seen: v.optional(Table, {}),
  settings: Table,
});
const Setting = v.union(PREFERENCES.map(({ id, schema }) => v.tuple([v.literal(id), schema])));
const DealKey = v.pipe(v.string(), v.maxLength(300), v.regex(/^[^~]+#\d+$/));

/** Unlike `Blob.text`, a reader goes by the byte order mark, so UTF-16 reads as well. */
function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

async function bodyOf(file: Blob): Promise<Parsed<v.InferOutput<typeof Body>>> {
  if (file.size > MOST_BYTES) return { problem: 'That file is over the limit of 100 MB.' };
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
    return { problem: 'That file is over the limit of 200,000 results.' };
  return { value: body.output };
}

/** Reads an exported file. A damaged record is left out and counted; it costs no other. */
export async function readBackup(
  file: Blob,
  onProgress?: (share: number) => void,
): Promise<Parsed<{ backup: Backup; damaged: number }>> {
  const read = await bodyOf(file);
  if ('problem' in read) return read;
  const body = read.value;

  const total = body.results.length + body.moves.length;
  let [checked, damaged] = [0, 0];
  async function sound<T>(schema: v.GenericSchema<unknown, T>, records: unknown[]): Promise<T[]> {
    const kept: T[] = [];
    for (const record of records) {
      const { success, output } = v.safeParse(schema, record, { abortEarly: true });
      if (success) kept.push(output);
      else damaged++;
      if (++checked % RECORDS_AT_ONCE > 0) continue;
      onProgress?.(Math.min(1, checked / total));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return kept;
  }
  const table = async <T>(
    schema: v.GenericSchema<unknown, [string, T]>,
    records: object,
  ): Promise<Record<string, T>> => Object.fromEntries(await sound(schema, Object.entries(records)));

  const results = await sound(FileResult, body.results);
  const backup: Backup = {
    start: body.start ?? BUNDLED_SCORE,
    resets: body.resets ?? Number(results.some(({ inTally }) => !inTally)),
    results,
    rounds: await sound(FileRound, body.rounds),
    moves: await sound(FileMoves, body.moves),
    bests: await table(v.tuple([Name, Count]), body.bests),
    met: await table(v.tuple([DealKey, Moment]), body.met),
    seen: await table(v.tuple([Name, v.array(Count)]), body.seen),
    settings: await table(Setting, body.settings),
  };
  return { value: { backup, damaged } };
}

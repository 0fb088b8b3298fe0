// Reads an exported file of any version. A damaged entry is left out and counted; it costs no other.
import * as v from 'valibot';
import type { Parsed } from '@/lib/engine/parsed';
import { textOf } from '@/lib/page/textOf';
import { isSetting } from '../allSettings';
import { factsOfOldData, OldOutcome, OldResult, OldSave } from '../db/oldFormats';
import { type Fact, FactSchema } from '../facts';
import { Count, Id, Moment, StartingScore } from '../fields';
import { tidyName } from '@/lib/engine/names';
import { BUNDLED_SCORE } from '../startingScore';
import { isSorted } from '../winCodes';
import { forFile } from './exporting';
import { EXPORT_VERSION, MOST_BYTES, MOST_RESULTS } from './limits';

/** The page is let draw after this many entries. */
const ENTRIES_AT_ONCE = 5000;

export interface ExportedFile {
  /** Whose it is, if they had a name. */
  name?: string;
  facts: Fact[];
  damaged: number;
}

const Heading = v.object({ app: v.literal('arcado'), version: v.pipe(Count, v.minValue(1)) });
const List = v.array(v.unknown());
const Table = v.record(v.string(), v.unknown());
const Body = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(1000), v.transform(tidyName))),
  facts: List,
});
/** What is optional here came with version 2. */
const OldBody = v.object({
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
type AnyBody = v.InferOutput<typeof Body | typeof OldBody>;

function isSound(fact: Fact): boolean {
  if (fact.kind === 'setting') return isSetting(fact.id, fact.value);
  if (fact.kind === 'tally') return isSorted(fact.counted) && isSorted(fact.cleared);
  return forFile(fact) !== undefined;
}

const entriesIn = (body: AnyBody): unknown[] => ('facts' in body ? body.facts : body.results);

async function bodyOf(file: Blob): Promise<Parsed<AnyBody>> {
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
  if (json.version > EXPORT_VERSION)
    return { problem: 'That file is from a newer version of Arcado.' };
  const body = v.safeParse(json.version === EXPORT_VERSION ? Body : OldBody, json);
  if (!body.success)
    return { problem: `That export’s “${v.getDotPath(body.issues[0])}” is missing or damaged.` };
  if (entriesIn(body.output).length > MOST_RESULTS)
    return { problem: 'That file is over the limit of 200,000 results.' };
  return { value: body.output };
}

export async function readExport(
  file: Blob,
  onProgress?: (share: number) => void,
): Promise<Parsed<ExportedFile>> {
  const read = await bodyOf(file);
  if ('problem' in read) return read;
  const body = read.value;

  let [checked, damaged] = [0, 0];
  async function sound<T>(schema: v.GenericSchema<unknown, T>, entries: unknown[]): Promise<T[]> {
    const kept: T[] = [];
    for (const entry of entries) {
      const { success, output } = v.safeParse(schema, entry, { abortEarly: true });
      if (success) kept.push(output);
      else damaged++;
      if (++checked % ENTRIES_AT_ONCE > 0) continue;
      onProgress?.(Math.min(1, checked / entriesIn(body).length));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return kept;
  }
  if ('facts' in body) {
    const facts = await sound(v.pipe(FactSchema, v.check(isSound)), body.facts);
    return { value: { name: body.name, facts: facts.map((fact) => forFile(fact)!), damaged } };
  }

  const table = async <T>(
    schema: v.GenericSchema<unknown, [string, T]>,
    entries: object,
  ): Promise<Record<string, T>> => Object.fromEntries(await sound(schema, Object.entries(entries)));
  const results = await sound(
    v.object({ ...OldResult.entries, inTally: v.boolean() }),
    body.results,
  );
  const Setting = v.pipe(
    v.tuple([Id, v.unknown()]),
    v.check(([id, value]) => isSetting(id, value)),
  );
  const facts = factsOfOldData({
    start: body.start ?? BUNDLED_SCORE,
    resets: body.resets ?? Number(results.some(({ inTally }) => !inTally)),
    results,
    rounds: await sound(OldSave, body.rounds),
    moves: await sound(v.object({ outcome: OldOutcome, of: OldSave }), body.moves),
    bests: await table(v.tuple([v.pipe(Id, v.maxLength(40)), Count]), body.bests),
    met: await table(v.tuple([v.pipe(v.string(), v.maxLength(300)), Moment]), body.met),
    seen: await table(v.tuple([Id, v.array(Count)]), body.seen),
    settings: await table(Setting, body.settings),
  });
  return { value: { facts, damaged } };
}

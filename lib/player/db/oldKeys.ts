// Reads the localStorage of versions 1 and 2, whose keys were `arcado:KIND:ID`.
import * as v from 'valibot';
import { Count, Moment, StartingScore } from '../fields';
import { type Browser, SITE_PREFIX } from './browser';
import { OldMoves, OldResult, OldSave } from './oldFormats';
import { oldKeysIn } from './otherVersions';

/** Each reset opened the next period, and a result named the one in which it was played. */
export const StoredResult = v.object({ ...OldResult.entries, period: v.number() });

/** Version 1 kept the deal apart, and had no pages. */
const FirstSave = v.pipe(
  v.looseObject({ deal: v.looseObject({}), actions: v.array(v.unknown()) }),
  v.transform(({ deal, ...rest }) => ({
    ...deal,
    ...rest,
    time: 0,
    played: rest.actions.length > 0,
  })),
  OldSave,
);

const SCHEMAS = {
  result: StoredResult,
  round: v.union([v.object({ ...OldSave.entries, pages: Count }), FirstSave]),
  page: OldMoves,
  tally: v.object({ start: v.nullable(StartingScore), resets: v.optional(Count) }),
  /** How many wins the archive had, and which of them were in localStorage too. */
  summary: v.object({
    revision: Count,
    period: Count,
    wins: Count,
    missing: Count,
    counted: v.array(v.string()),
    run: v.optional(v.object({ day: v.pipe(v.string(), v.isoDate()), at: Moment, length: Count })),
  }),
  best: Count,
  met: Moment,
  seen: v.array(Count),
  setting: v.record(v.string(), v.unknown()),
  device: Moment,
};

type OldKind = keyof typeof SCHEMAS;
type Tables = { [K in OldKind]: Record<string, v.InferOutput<(typeof SCHEMAS)[K]>> };

export interface OldKeys {
  /** The records of each kind, by their ids. A round has its pages read into it. */
  tables: Tables;
  /** The text under each key that could be read. Any other key is left as it is. */
  texts: Map<string, string>;
}

function parse(kind: string, text: string): unknown {
  try {
    const { v: version, data } = JSON.parse(text);
    return version <= (kind === 'round' ? 2 : 1)
      ? v.parse(SCHEMAS[kind as OldKind], data)
      : undefined;
  } catch {
    return undefined;
  }
}

export function readOldKeys(browser: Browser): OldKeys {
  const kinds = Object.keys(SCHEMAS).map((kind) => [kind, Object.create(null)]);
  const tables = Object.fromEntries(kinds) as Tables;
  const texts = new Map<string, string>();
  // Sorted, because a key that ends in `~` stood in for the one before it.
  for (const key of oldKeysIn(browser).sort()) {
    const [kind, id = ''] = key.slice(SITE_PREFIX.length).split(/[:~]/);
    const text = browser.local.getItem(key) ?? '';
    const value = parse(kind, text);
    if (value === undefined) browser.report('damaged');
    else {
      (tables[kind as OldKind] as Record<string, unknown>)[id] = value;
      texts.set(key, text);
    }
  }

  for (const [id, save] of Object.entries(tables.round)) {
    const count = 'pages' in save ? Math.min(save.pages, texts.size) : 0;
    const pages = Array.from({ length: count }, (_, page) => tables.page[`${id}.${page}`]);
    if (pages.every(Boolean)) {
      const [actions, gaps] = (['actions', 'gaps'] as const).map((list) =>
        [...pages, save].flatMap((part) => part[list]),
      );
      tables.round[id] = { ...save, actions, gaps };
    } else {
      browser.report('damaged');
      delete tables.round[id];
      for (const key of texts.keys())
        if (key.includes(`:${id}`) && !key.includes(':result:')) texts.delete(key);
    }
  }
  return { tables, texts };
}

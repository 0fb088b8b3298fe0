import type { Archive } from '@/lib/storage/archive';
import type { Outcome } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { met } from '@/lib/stores/met';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { seen } from '@/lib/stores/seen';
import { settings } from '@/lib/stores/settings';
import { latestSummary } from '@/lib/stores/summary';
import { currentPeriod, periodNow } from '@/lib/stores/periods';
import { startTally } from '@/lib/stores/tally';
import { BACKUP_VERSION, MOST_BYTES, MOST_RESULTS } from './format';
import { resultsHere, tryArchive, wholeSave } from './history';

export interface Export {
  /** More than one only if all would be too much for one import. Each can be imported alone. */
  files: Blob[];
  results: number;
  /** False if there are older results that could not be read. */
  whole: boolean;
}

/** Each as a line of the file, so that only one is ever held as numbers. */
async function linesOfMoves(archive: Archive): Promise<string[]> {
  const lines = [];
  for await (const { key, value } of archive.objectStore('moves'))
    lines.push(JSON.stringify({ outcome: key.split('.')[1] as Outcome, of: value }));
  return lines;
}

export async function exportAll(): Promise<Export> {
  await startTally();
  const archived = await tryArchive('readonly', async (archive) => ({
    moves: await linesOfMoves(archive),
    results: await resultsHere(archive),
  }));
  const all = [...(archived?.results.values() ?? Object.values(results.all()))].sort(
    (a, b) => a.at - b.at,
  );
  const current = currentPeriod();
  const lists = {
    results: all.map(({ period, ...result }) =>
      JSON.stringify({ ...result, inTally: period === current }),
    ),
    rounds: Object.values(saves.all()).flatMap((save) => JSON.stringify(wholeSave(save)) ?? []),
    moves: archived?.moves ?? [],
  };
  const heading = JSON.stringify({
    app: 'arcado',
    version: BACKUP_VERSION,
    ...periodNow(),
    bests: bests.all(),
    met: met.all(),
    seen: seen.all(),
    settings: Object.assign({}, ...Object.values(settings.all())),
  }).slice(0, -1);

  const files: Blob[] = [];
  do {
    // A tenth is left for letters that take more than one byte.
    let room = 0.9 * MOST_BYTES - heading.length;
    const parts = [heading];
    for (const [name, lines] of Object.entries(lists)) {
      const end = lines.findIndex(
        (line, index) => index >= MOST_RESULTS || (room -= line.length + 2) < 0,
      );
      parts.push(
        `,\n"${name}":[\n`,
        lines.splice(0, end < 0 ? lines.length : end).join(',\n'),
        '\n]',
      );
    }
    files.push(new Blob([...parts, '}\n'], { type: 'application/json' }));
  } while (Object.values(lists).some((lines) => lines.length > 0));
  return { files, results: all.length, whole: archived !== undefined || !latestSummary() };
}

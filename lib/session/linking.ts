// Between stored rounds and links, by way of the worker that replays them.
import { today } from '@/lib/clock';
import type { Parsed } from '@/lib/engine/parsed';
import type { Filing, FoundLink } from '@/lib/links/entries';
import { factIn, keyOf } from '@/lib/player/facts';
import { fileAll, type Filed } from '@/lib/player/filing';
import type { Player } from '@/lib/player/player';
import { numbersIn } from '@/lib/player/savedRound';
import type { Entry } from '@/lib/stats/entry';
import { queryOf } from '@/lib/stats/result';
import { startLinkWorker } from '@/lib/workers/linkWorker';

/** Links are stored this many at a time. Whatever is stored stays if the rest are stopped. */
const LINKS_AT_ONCE = 25;

/** What became of one link. */
export type Outcome = { link: FoundLink } & (
  { problem: string } | { filing: Filing; filed: Filed }
);

/** Replays links and files their rounds, and calls back after each batch. It rejects if the worker fails. */
export async function fileLinks(
  player: Player,
  links: readonly FoundLink[],
  onBatch: (outcomes: Outcome[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const worker = startLinkWorker();
  const stopped = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined)),
  );
  const readAll = (batch: readonly FoundLink[]): Promise<Parsed<Filing>[]> =>
    Promise.all(batch.map((link) => worker.ask('read', link, today())));
  try {
    for (let first = 0; first < links.length && !signal.aborted; first += LINKS_AT_ONCE) {
      const batch = links.slice(first, first + LINKS_AT_ONCE);
      const read = await Promise.race([readAll(batch), stopped]);
      if (!read) return;
      const filings = read.flatMap((one) => ('value' in one ? one.value : []));
      const filed = await fileAll(player, filings);
      await player.sync();
      onBatch(
        read.map((one, place) =>
          'value' in one
            ? { link: batch[place], filing: one.value, filed: filed[filings.indexOf(one.value)] }
            : { link: batch[place], ...one },
        ),
      );
    }
  } finally {
    worker.stop();
  }
}

/** Packs rounds of a player of this browser for links. One whose moves are not kept gives none. */
export async function packRounds(
  player: Player,
  entries: readonly Entry[],
): Promise<Entry['link'][]> {
  const facts = await player.lookUp(entries.map(({ id }) => keyOf({ kind: 'round', id })));
  const worker = startLinkWorker();
  const links = entries.map(({ id, assisted, again, late }) => {
    const saved = factIn(facts, 'round', id);
    if (!saved?.moves || saved.seed === undefined) return;
    const { game, level, seed, size, daily, rules: rulesVersion = 1 } = saved;
    const log = { rulesVersion, deal: { seed, size, daily }, ...numbersIn(saved.moves) };
    return worker.ask('write', { game, level, query: queryOf(saved) }, log, {
      assisted,
      again,
      late,
    });
  });
  return Promise.all(links).finally(worker.stop);
}

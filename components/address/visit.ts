import type { Level } from '@/components/table/level';
import { readAddress, type Request } from '@/lib/engine/address';
import { dailySeed } from '@/lib/engine/daily';
import type { Manifest } from '@/lib/engine/manifest';
import type { Round } from '@/lib/engine/round';
import { today } from '@/lib/stats/days';

/** A game's manifest, and the screen of each level that it names. */
export interface Screens<Id extends string = string> {
  manifest: Manifest<Id>;
  /** The default level comes with the page. Each of the others is loaded when it is asked for. */
  levels: Record<NoInfer<Id>, Level | (() => Promise<Level>)>;
}

/** What an address opens. */
export interface Visit {
  level: Level;
  request: Request;
  replay?: Round;
}

export function defaultLevel({ manifest, levels }: Screens): Level {
  return levels[manifest.levels[0].id] as Level;
}

async function visitLevel(
  screens: Screens,
  params: URLSearchParams,
  isReplay: boolean,
): Promise<Visit> {
  const { manifest, levels } = screens;
  const first = defaultLevel(screens);
  const isDaily = params.has('daily') && !isReplay;
  const asked =
    (isDaily ? manifest.daily.level : params.get('level')?.trim().toLowerCase()) ||
    first.game.level;
  if (!manifest.levels.some(({ id }) => id === asked)) {
    const problem = `${manifest.name} has no level “${asked.slice(0, 20)}”.`;
    const { size } = readAddress(first.game, params).deal;
    return { level: first, request: { deal: { size }, problem } };
  }

  const screen = levels[asked];
  const level = typeof screen === 'function' ? await screen() : screen;
  if (isDaily) {
    const daily = today();
    const deal = { daily, size: manifest.daily.size, seed: dailySeed(manifest.id, daily) };
    return { level, request: { deal } };
  }

  const request = readAddress(level.game, params);
  if (!isReplay) return { level, request };
  const { readReplay } = await import('@/lib/engine/replay');
  const read = await readReplay(level.game, params);
  const deal = { size: request.deal.size };
  return 'value' in read
    ? { level, request: { deal }, replay: read.value }
    : { level, request: { deal, ...read } };
}

/** Reads an address. If the code that it needs cannot be fetched, the default level says so. */
export function readVisit(
  screens: Screens,
  params: URLSearchParams,
  isReplay: boolean,
): Promise<Visit> {
  const level = defaultLevel(screens);
  return visitLevel(screens, params, isReplay).catch(() => ({
    level,
    request: {
      deal: { size: level.game.sizes?.usual },
      problem: 'Its part of the site did not load. Check the connection and reload.',
    },
  }));
}

import type { Shared } from '@/components/table/context';
import type { Level } from '@/components/table/level';
import { isNamedByParameters, readAddress, type Request } from '@/lib/engine/address';
import { dailyDeal } from '@/lib/engine/daily';
import type { Game } from '@/lib/engine/game';
import type { Manifest } from '@/lib/engine/manifest';

import { addDays, isDay, today } from '@/lib/stats/days';

/** A friend in another time zone may be this far ahead. */
const MOST_DAYS_AHEAD = 2;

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
  shared?: Shared;
  /** The id of one of this browser's own rounds. */
  round?: string;
}

export function defaultLevel({ manifest, levels }: Screens): Level {
  return levels[manifest.levels[0].id] as Level;
}

export function namesDeal({ level, request: { deal }, shared, round }: Visit): boolean {
  return (
    Boolean(shared ?? round) || deal.seed !== undefined || isNamedByParameters(level.game, deal)
  );
}

export function readDaily(manifest: Manifest, game: Game, params: URLSearchParams): Request {
  const isPlain = params.has('daily');
  const isOwnSize = game.level === manifest.daily.level && (isPlain || !params.has('size'));
  const size = isOwnSize ? manifest.daily.size : readAddress(game, params).deal.size;
  const asked = params.get('day')?.trim().toLowerCase() ?? 'today';
  const day = asked === 'today' ? today() : asked;
  if (!isDay(day)) return { deal: { size }, problem: `Its day must be a date such as ${today()}.` };
  if (day > addDays(today(), MOST_DAYS_AHEAD))
    return { deal: { size }, problem: 'Its daily is not open yet.' };
  return { deal: dailyDeal(manifest, game, day, size) };
}

async function visitLevel(
  screens: Screens,
  params: URLSearchParams,
  isReplay: boolean,
): Promise<Visit> {
  const { manifest, levels } = screens;
  const first = defaultLevel(screens);
  const named = params.has('daily') && !isReplay ? manifest.daily.level : params.get('level');
  const asked = named?.trim().toLowerCase() || first.game.level;
  if (!manifest.levels.some(({ id }) => id === asked)) {
    const problem = `${manifest.name} has no level “${asked.slice(0, 20)}”.`;
    const { size } = readAddress(first.game, params).deal;
    return { level: first, request: { deal: { size }, problem } };
  }

  const screen = levels[asked];
  const loaded = typeof screen === 'function' ? await screen() : screen;
  const level = { ...loaded, game: (await loaded.gameFor?.(params)) || loaded.game };
  const request = readAddress(level.game, params);
  if (isReplay) {
    const { readShared } = await import('./sharedResult');
    const read = await readShared(manifest, level.game, params);
    const deal = { size: request.deal.size };
    return 'value' in read
      ? { level, request: { deal }, shared: read.value }
      : { level, request: { deal, ...read } };
  }
  if (params.has('daily') || params.has('day'))
    return { level, request: readDaily(manifest, level.game, params) };
  return { level, request, round: params.get('round') ?? undefined };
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

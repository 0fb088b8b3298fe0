import { readAddress, type Request } from '@/lib/engine/address';
import { dailySeed } from '@/lib/engine/daily';
import type { Round } from '@/lib/engine/round';
import type { GameInfo } from '@/lib/games/catalog';
import { today } from '@/lib/stores/calendar';
import type { Level } from './level';

export interface Levels {
  /** The default level, which comes with the page. */
  first: Level;
  /** The others by id, each loaded when it is asked for. */
  more?: Readonly<Record<string, () => Promise<Level>>>;
}

/** What an address opens. */
interface Visit {
  level: Level;
  request: Request;
  replay: Round | null;
}

async function visitLevel(
  info: GameInfo,
  { first, more }: Levels,
  params: URLSearchParams,
  isReplay: boolean,
): Promise<Visit> {
  const isDaily = params.has('daily') && !isReplay;
  const asked =
    (isDaily ? info.daily.level : params.get('level')?.trim().toLowerCase()) || first.game.level;
  if (!info.levels.some(({ id }) => id === asked)) {
    const problem = `${info.name} has no level “${asked.slice(0, 20)}”.`;
    return {
      level: first,
      request: { deal: { size: readAddress(first.game, params).deal.size }, problem },
      replay: null,
    };
  }

  const level = (await more?.[asked]?.()) ?? first;
  if (isDaily) {
    const daily = today();
    return {
      level,
      request: { deal: { daily, size: info.daily.size, seed: dailySeed(info.id, daily) } },
      replay: null,
    };
  }

  const request = readAddress(level.game, params);
  if (!isReplay) return { level, request, replay: null };
  const { readReplay } = await import('@/lib/engine/replay');
  const read = await readReplay(level.game, params);
  const deal = { size: request.deal.size };
  return 'value' in read
    ? { level, request: { deal }, replay: read.value }
    : { level, request: { deal, ...read }, replay: null };
}

/** Reads an address. If the code that it needs cannot be fetched, the default level says so. */
export function readVisit(
  info: GameInfo,
  levels: Levels,
  params: URLSearchParams,
  isReplay: boolean,
): Promise<Visit> {
  return visitLevel(info, levels, params, isReplay).catch(() => ({
    level: levels.first,
    request: {
      deal: { size: levels.first.game.sizes?.usual },
      problem: 'Its part of the site did not load. Check the connection and reload.',
    },
    replay: null,
  }));
}

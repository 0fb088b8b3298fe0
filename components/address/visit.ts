// From an address to a level, and to the deal or the shared result that it names.
import type { SharedResult } from '@/components/table/context';
import type { LevelView } from '@/components/table/levelView';
import { today } from '@/lib/clock';
import { type DealRequest, isNamedByParameters, readAddress, sizeIn } from '@/lib/engine/address';
import { type Game, levelNamed, type MADE } from '@/lib/engine/game';
import type { Link } from '@/lib/links/link';
import { readDaily } from '@/lib/links/readDaily';

/** A game, and the view of each level that its manifest names. */
export interface GameViews<Id extends string = string> {
  game: Game<Id>;
  /** The default level comes with the page. Each of the others is a function that loads it. */
  views: Record<NoInfer<Id> | typeof MADE.id, LevelView | (() => Promise<LevelView>)>;
}

/** What an address opens. */
export interface Visit {
  view: LevelView;
  request: DealRequest;
  params: URLSearchParams;
  shared?: SharedResult;
  /** The id of one of the player's own rounds. */
  round?: string;
}

export function defaultView({ game, views }: GameViews): LevelView {
  return views[game.levels[0].id] as LevelView;
}

export async function viewOf({ views }: GameViews, level: string): Promise<LevelView> {
  const viewOrLoader = views[level];
  return typeof viewOrLoader === 'function' ? viewOrLoader() : viewOrLoader;
}

export function namesDeal({ view, request: { deal }, shared, round }: Visit): boolean {
  return (
    Boolean(shared ?? round) || deal.seed !== undefined || isNamedByParameters(view.rules, deal)
  );
}

async function visitLevel(view: LevelView, link: Link): Promise<Omit<Visit, 'params'>> {
  const deal = { size: sizeIn(view.rules, link.params) };
  const spelt = (await view.respell?.(link.params, deal.size)) ?? { value: link.params };
  if ('problem' in spelt) return { view, request: { deal, ...spelt } };
  const params = spelt.value;
  if (link.isResult) {
    const { readResultLink } = await import('@/lib/links/resultLink');
    const read = await readResultLink(view.rules, params, today());
    return 'value' in read
      ? {
          view,
          request: { deal },
          shared: { ...read.value, choice: read.value.untimed && 'watch' },
        }
      : { view, request: { deal, ...read } };
  }
  if (params.has('daily') || params.has('day'))
    return { view, request: readDaily(view.rules, params, today()) };
  return {
    view,
    request: readAddress(view.rules, params),
    round: params.get('round') ?? undefined,
  };
}

/** Reads an address. If its level is unknown or cannot be loaded, the default level says so. */
export async function readVisit({ game, views }: GameViews, link: Link): Promise<Visit> {
  const { params, isResult } = link;
  const named = params.has('daily') && !isResult ? game.daily.level : params.get('level');
  const id = named?.trim().toLowerCase() || game.levels[0].id;

  function refuse(problem: string): Visit {
    const view = defaultView({ game, views });
    return {
      view,
      params,
      request: { deal: { size: sizeIn(view.rules, params) }, problem },
    };
  }
  if (!levelNamed(game, id)) return refuse(`${game.name} has no level “${id.slice(0, 20)}”.`);

  try {
    const view = await viewOf({ game, views }, id);
    const visit = { ...(await visitLevel(view, link)), params };
    const hasPuzzle = visit.request.deal.made ?? visit.shared ?? visit.round;
    return view.rules.level.isMade && !hasPuzzle
      ? refuse(visit.request.problem ?? 'It is cut short.')
      : visit;
  } catch {
    return refuse('Its part of the site did not load. Check the connection and reload.');
  }
}

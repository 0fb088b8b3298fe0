// Between a deal and the query of an address that names it.
import type { Level } from './game';
import { MAX_SEED } from './random';
import type { Deal, Rules } from './rules';

/** What an address asks for. Whatever it leaves out is the usual, or random. */
export interface DealRequest {
  deal: Partial<Deal>;
  /** Why a part of the address was not used. */
  problem?: string;
}

/** The size that an address asks for, within the level's own. */
export function sizeIn({ level: { sizes } }: Rules, params: URLSearchParams): number | undefined {
  if (!sizes) return;
  const size = params.get('size')?.trim() ? Number(params.get('size')) : NaN;
  return Number.isNaN(size)
    ? sizes.usual
    : Math.min(sizes.max, Math.max(sizes.min, Math.floor(size)));
}

export function readAddress(rules: Rules, params: URLSearchParams): DealRequest {
  const size = sizeIn(rules, params);
  const own = rules.parameters.read(params);
  if (own && 'problem' in own) return { deal: { size }, problem: own.problem };

  const deal = { size, ...own?.value };
  const seed = params.get('seed')?.trim();
  if (seed === undefined || isNamedByParameters(rules, deal)) return { deal };
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)
    return { deal: { ...deal, seed: Number(seed) } };
  return { deal, problem: `Its seed must be a whole number from 0 to ${MAX_SEED}.` };
}

/** A stored deal, with the level's own parameters that were stored as a query. Undefined if they cannot be read. */
export function withParameters(rules: Rules, deal: Deal, query?: string): Deal | undefined {
  const own = query ? rules.parameters.read(new URLSearchParams(query)) : { value: {} };
  return own && 'value' in own ? { ...deal, ...own.value } : undefined;
}

/** The query that opens a level at a size, leaving out whatever is the usual. */
export function levelAddress({ id, isDefault, sizes }: Level, size?: number): string {
  return [!isDefault && `level=${id}`, size && size !== sizes?.usual && `size=${size}`]
    .filter(Boolean)
    .join('&');
}

/** The query that names a deal, leaving out whatever is the usual. */
export function writeAddress(rules: Rules, deal: Partial<Deal>): string {
  const { size, seed }: Partial<Deal> = isNamedByParameters(rules, deal) ? {} : deal;
  return [
    levelAddress(rules.level, size),
    rules.parameters.write(deal),
    seed !== undefined && `seed=${seed}`,
  ]
    .filter(Boolean)
    .join('&');
}

export function isNamedByParameters({ parameters }: Rules, deal: Partial<Deal>): boolean {
  return Boolean(parameters.nameWholeDeal && parameters.write(deal));
}

export function isPractice({ parameters }: Rules, deal: Partial<Deal>): boolean {
  return Boolean(deal.practice ?? (parameters.makePractice && parameters.write(deal)));
}

/** What to ask for, to have another deal of the same kind. */
export function anotherLike(rules: Rules, deal: Deal): Partial<Deal> {
  if (isNamedByParameters(rules, deal)) return { size: deal.size };
  return { ...deal, seed: undefined, daily: undefined };
}

export function dailyDeal(rules: Rules, day: string, size?: number): Deal {
  return { seed: rules.seedOfDay(day, size), size, daily: day };
}

/** The query that opens a level's daily. */
export function dailyAddress(level: string, day: string, size?: number): string {
  return `level=${level}${size ? `&size=${size}` : ''}&day=${day}`;
}

/** The query that opens a deal. A daily is named by its date, so that it opens as a daily. */
export function dealAddress(rules: Rules, deal: Deal): string {
  return deal.daily
    ? dailyAddress(rules.level.id, deal.daily, deal.size)
    : writeAddress(rules, deal);
}

/** The query that opens one of the player's own rounds. */
export function roundAddress(level: string, round: string): string {
  return `level=${level}&round=${round}`;
}

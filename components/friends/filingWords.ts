import { dateText } from '@/components/ui/dates';
import { inSentence } from '@/lib/engine/direction';
import { pluralize } from '@/lib/engine/format';
import { DAMAGED } from '@/lib/engine/packedRound';
import { senderIn } from '@/lib/links/sender';
import { TOO_MANY_FRIENDS } from '@/lib/player/filing';
import type { Outcome } from '@/lib/session/linking';
import type { Day } from '@/lib/stats/days';

export const NOT_LOADED = 'The links could not be checked. Check the connection and reload.';

const MOST_NAMED = 10;
const REFUSALS = {
  full: TOO_MANY_FRIENDS,
  removed: 'You have removed this friend. Restore them under People to have their rounds.',
};

/** Why a link was not filed, if it was not. */
export function problemOf(outcome: Outcome): string | undefined {
  if ('problem' in outcome)
    return outcome.problem === DAMAGED ? `${DAMAGED} Ask for it again.` : outcome.problem;
  return typeof outcome.filed === 'string' ? REFUSALS[outcome.filed] : undefined;
}

export function summaryOf(outcomes: readonly Outcome[], today: Day): string {
  const filed = outcomes.flatMap((one) =>
    'filed' in one && typeof one.filed === 'number' ? { ...one.filing, added: one.filed } : [],
  );
  const added = filed.reduce((sum, one) => sum + one.added, 0);
  const withNewRounds = filed.filter((one) => one.added > 0);
  const senders = new Set(withNewRounds.map(({ sender }) => sender.id));
  const days = withNewRounds.flatMap(({ entries }) => entries.flatMap(({ daily }) => daily ?? []));
  const latest = days.sort().at(-1);
  // The tables open on today, where another day's rounds do not show.
  const when = latest && !days.includes(today) ? ` The latest is for ${dateText(latest)}.` : '';
  if (added > 0)
    return `Filed ${pluralize(added, 'round')} from ${pluralize(senders.size, 'player')}.${when}`;
  return filed.length > 0 ? 'Nothing new: those rounds are already here.' : 'Nothing was filed.';
}

const isOfRemoved = (outcome: Outcome): boolean =>
  'filed' in outcome && outcome.filed === 'removed';

/** A line for each link that was not filed, which names it by its place, its sender and its date. */
export function problemLines(outcomes: readonly Outcome[]): string[] {
  const lines = outcomes.flatMap((outcome, place) => {
    const params = new URLSearchParams(outcome.link.query);
    // A link that ends with its sender may have been cut in the middle of the name.
    const name = [...params.keys()].at(-1) === 'from' ? '' : senderIn(params)?.name;
    const day = /^\d{4}-\d\d-\d\d$/.exec(params.get('day') ?? '');
    const link = `Link ${place + 1}${name ? `, from ${inSentence(name)}` : ''}${day ? `, for ${day}` : ''}`;
    return problemOf(outcome) && !isOfRemoved(outcome) ? `${link}: ${problemOf(outcome)}` : [];
  });
  const removed = outcomes.filter(isOfRemoved).length;
  if (removed > 0) lines.unshift(`Left out ${pluralize(removed, 'link')} from removed friends.`);
  const others = lines.length - MOST_NAMED;
  return others > 0
    ? [...lines.slice(0, MOST_NAMED), `${pluralize(others, 'more link')} could not be filed.`]
    : lines;
}

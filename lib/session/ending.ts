import { isPractice } from '@/lib/engine/address';
import { type Round, statusOf } from '@/lib/engine/round';
import type { Clock } from './clock';

/** With alerts turned off, the finished board stays for this long before the next deal. */
const LINGER_MS = 900;

/** What a session needs from the page in order to end a round. */
export interface Page {
  /** Resolves once the board has been painted as it now stands. */
  painted(): Promise<void>;
  /** Shows an alert, unless the player has turned alerts off. Says whether it did. */
  alert(text: string): boolean;
}

interface Options {
  page: Page;
  clock: Clock;
  isRace: boolean;
  /** Whether the round is still on the table, and the table still on the page. */
  isCurrent(): boolean;
}

export function endsOnCard({ rules, deal }: Round, isRace: boolean): boolean {
  return rules.level.endsOnCard || isRace || deal.daily !== undefined;
}

/** Gives a finished round its alert, and says what follows: its card, or the next deal. With neither, the board stays. */
export async function endRound(
  round: Round,
  { page, clock, isRace, isCurrent }: Options,
): Promise<'card' | 'next' | undefined> {
  const alert = round.rules.level.alerts[statusOf(round)];
  await page.painted();
  if (!isCurrent()) return;
  const wasAlerted = alert !== undefined && page.alert(alert);
  if (endsOnCard(round, isRace)) return 'card';
  // Slido's Solve has no alert, and somebody may be copying a typed position's moves to a real puzzle.
  if (alert === undefined || isPractice(round.rules, round.deal)) return;
  if (!wasAlerted) await new Promise<void>((resolve) => clock.after(LINGER_MS, resolve));
  return isCurrent() ? 'next' : undefined;
}

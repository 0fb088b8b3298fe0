// A finished round as the short text that a link holds. docs/data.md has the format.
import { MOST_ACTIONS, NEWER_RULES, TOO_MANY_ACTIONS } from './log';
import { pack, unpack } from './packing';
import type { Parsed } from './parsed';
import {
  lengthOf,
  play,
  type Round,
  startRound,
  stateOf,
  statusOf,
  stepsOf,
  timeOf,
} from './round';
import type { Deal, Due, Rules } from './rules';

export const DAMAGED = 'Its replay is cut short or damaged.';

/** Each is one bit of a number, from the lowest. */
const MARKS = ['assisted', 'again', 'late'] as const;
export type Marks = Partial<Record<(typeof MARKS)[number], true>>;

/** The numbers before the lists: the rules' version, the marks and the round's time. */
const HEAD_LENGTH = 3;
/** An action's time is kept this finely, which is as fine as a film's frames. The round's own time is exact. */
const TICK_MS = 40;
/** The largest number that can be packed, which is 74 hours. */
const MOST_MS = 2 ** 28 - 1;
/** In place of a count of due steps, this stands for as many as the times give. */
const BY_TIME = 0;

/** A round that is being replayed, with the action that is due next and its time. */
interface Walk {
  round: Round;
  due: Due<unknown> | null;
  dueAt: number;
}

const walkFrom = (round: Round): Walk => ({ round, due: null, dueAt: 0 });

/** Makes one step, and times what is due after it as a session does. Null if the step is not allowed. */
function walkOn(walk: Walk, action: unknown, time: number): Walk | null {
  const round = play(walk.round, action, time - timeOf(walk.round));
  if (!round) return null;
  const due = statusOf(round) === 'playing' ? round.rules.due(stateOf(round)) : null;
  const isSameWait =
    action !== walk.due?.action &&
    due?.after === walk.due?.after &&
    due?.restartKey === walk.due?.restartKey;
  const wait = typeof due?.after === 'number' ? due.after : 0;
  return { round, due, dueAt: isSameWait ? walk.dueAt : time + wait };
}

/** Makes the steps that are due before a written action: so many of them, or else all that are due by its time. */
function walkUpTo(from: Walk, time: number, count?: number): Walk | null {
  const end = Math.min(lengthOf(from.round) + (count ?? Infinity), MOST_ACTIONS);
  let walk: Walk | null = from;
  while (walk && lengthOf(walk.round) < end) {
    if (count === undefined && !(walk.due && walk.dueAt <= time)) break;
    const at: number = Math.max(timeOf(walk.round), Math.min(time, Math.round(walk.dueAt)));
    walk = walk.due && walkOn(walk, walk.due.action, at);
  }
  return walk;
}

/** Only a race by the clock uses the time of each action. */
const keepsTimes = ({ race }: Rules): boolean => !race.moves;

/** When each written action is replayed: at its own tick, or else at an even pace. The last keeps the round's time. */
function timesOf(count: number, total: number, ticks?: readonly number[]): number[] {
  let time = 0;
  return Array.from({ length: count }, (_, index) => {
    time = ticks ? time + ticks[index] * TICK_MS : Math.floor((total * (index + 1)) / count);
    return index === count - 1 ? total : Math.min(total, time);
  });
}

/** The actions that the rules cannot work out, each with its time and the count of due steps before it. The last is always one. */
function writtenActions(round: Round): { action: unknown; time: number; dueSteps: number }[] {
  const { rules } = round;
  const written = [];
  let [time, dueSteps, due] = [0, 0, null as Due<unknown> | null];
  for (const [index, { action, gap, state }] of stepsOf(round).entries()) {
    time += gap;
    const isLast = index === lengthOf(round) - 1;
    if (action === due?.action && !isLast) dueSteps++;
    else {
      written.push({ action, time, dueSteps });
      dueSteps = 0;
    }
    due = isLast ? null : rules.due(state);
  }
  return written;
}

export function packRound(round: Round, marks: Marks): Promise<string> {
  const { rules } = round;
  const written = writtenActions(round);
  const total = Math.min(MOST_MS, timeOf(round));
  const tickOf = (index: number): number =>
    Math.floor(Math.min(total, written[index]?.time ?? 0) / TICK_MS);
  const ticks = keepsTimes(rules) ? written.map((_, at) => tickOf(at) - tickOf(at - 1)) : undefined;
  const times = timesOf(written.length, total, ticks);

  let walk = walkFrom(startRound(rules, round.deal, round.id));
  const counts = written.map(({ action, dueSteps }, index) => {
    const [counted, byTime] = [
      walkUpTo(walk, times[index], dueSteps)!,
      walkUpTo(walk, times[index]),
    ];
    walk = walkOn(counted, action, times[index])!;
    return byTime && lengthOf(byTime.round) === lengthOf(counted.round) ? BY_TIME : dueSteps + 1;
  });
  const bits = MARKS.reduce((sum, mark, bit) => sum + (marks[mark] ? 1 << bit : 0), 0);
  const actions = written.map(({ action }) => rules.actions.encode(action));
  return pack([rules.version, bits, total, ...actions, ...counts, ...(ticks ?? [])]);
}

/** Rebuilds a round by playing it again, which is also what proves the text sound. */
export async function unpackRound(
  rules: Rules,
  deal: Deal,
  text: string,
): Promise<Parsed<{ round: Round; marks: Marks }>> {
  const lists = keepsTimes(rules) ? 3 : 2;
  const numbers = await unpack(text, HEAD_LENGTH + lists * MOST_ACTIONS).catch(() => []);
  const [version, bits, total] = numbers;
  const count = (numbers.length - HEAD_LENGTH) / lists;
  if (count > MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  if (count < 1 || !Number.isInteger(count)) return { problem: DAMAGED };
  if (version > rules.version) return { problem: NEWER_RULES };

  const [codes, counts, ticks] = Array.from({ length: lists }, (_, list) =>
    numbers.slice(HEAD_LENGTH + list * count, HEAD_LENGTH + (list + 1) * count),
  );
  let walk = walkFrom(startRound(rules, deal, 'replay'));
  for (const [index, time] of timesOf(count, total, ticks).entries()) {
    const before = walkUpTo(walk, time, counts[index] === BY_TIME ? undefined : counts[index] - 1);
    if (before && lengthOf(before.round) >= MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
    const action = rules.actions.decode(codes[index]);
    const after = before && action !== undefined && walkOn(before, action, time);
    if (!after) return { problem: `Its move ${index + 1} is not a legal one.` };
    walk = after;
  }
  const { round } = walk;
  if (statusOf(round) === 'playing' && !rules.level.endless) return { problem: DAMAGED };
  const problem = await rules.verify(stateOf(round));
  const marks: Marks = Object.fromEntries(
    MARKS.filter((_, bit) => bits & (1 << bit)).map((mark) => [mark, true]),
  );
  return problem
    ? { problem }
    : { value: { round: { ...round, assisted: marks.assisted === true }, marks } };
}

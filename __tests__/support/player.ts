// What a player does in a tab, and what they then see.
import { today } from '@/lib/clock';
import { lengthOf, stateOf } from '@/lib/engine/round';
import { dailyWinsIn, factsOfKind, tallyIn } from '@/lib/player/facts';
import { countOf } from '@/lib/player/tally';
import { createTallyStore } from '@/lib/player/tallyStore';
import { exportPlayer } from '@/lib/player/transfer/exporting';
import { planImport } from '@/lib/player/transfer/importing';
import { readExport } from '@/lib/player/transfer/reading';
import { createRounds } from '@/lib/session/rounds';
import { createSession } from '@/lib/session/session';
import { resumableBeside } from '@/lib/session/tries';
import { offsetAt } from '@/lib/stats/days';
import { variantOf } from '@/lib/stats/grading';
import { recordMargin } from '@/lib/stats/recordMargin';
import { recordAmong } from '@/lib/stats/records';
import { measureOf, ofVariant, oldestFirst } from '@/lib/stats/result';
import { streaksOf } from '@/lib/stats/streak';
import { fakeClock } from '@/scripts/bench/fakeClock';
import { openTab } from './device';

const BLANKO_CLASSIC = { game: 'blanko', level: 'classic' };

export const roundsOf = (tab, rules) => createRounds(tab.player, rules);

/** Puts a deal, or the round with this id, on a tab's table. */
export async function sit(tab, rules, wanted, opening = {}) {
  const [clock, rounds, { player }] = [fakeClock(), roundsOf(tab, rules), tab];
  const found = await (typeof wanted === 'string'
    ? rounds.find(wanted)
    : rounds.open(wanted, opening));
  if (!found.saver) return found;
  const session = createSession(found.saver, { clock, rounds, onMoveOn() {} });
  player.onReload(session.check);
  session.away(false);
  const round = () => session.store.getState().round;
  return {
    tab,
    clock,
    session,
    round,
    state: () => stateOf(round()),
    moves: () => lengthOf(round()),
    offered: () => resumableBeside(player.facts.getState(), round())?.id,
    /** Gives the result, if these actions end the round. */
    play(actions) {
      actions.forEach((action) => session.act(action));
      return session.store.getState().last?.result;
    },
    /** By how much the card calls a result a new record. */
    marginOf(result) {
      const rounds = ofVariant(player.all('round'), variantOf(round()));
      return recordMargin(result, rounds, measureOf(result))?.by;
    },
  };
}

/** The same, in a new tab. */
export const visit = async (device, ...rest) => sit(await openTab(device), ...rest);

export const wonRound = (id, more = {}) => ({
  ...{ kind: 'round', id, ...BLANKO_CLASSIC, outcome: 'won', score: 900, played: true },
  ...{ at: Date.now(), ...more },
});

export const win = (tab, id, more) => tab.player.put(wonRound(id, more));

/** Wins a second apart, of which the first is the record. */
export function manyWins(count, name = 'r', more = {}) {
  const first = Date.now() - count * 1000;
  return Array.from({ length: count }, (_, index) =>
    wonRound(`${name}${index}`, { score: 900 + index, at: first + index * 1000, ...more }),
  );
}

/** The count, as the dashboard shows it once the score has arrived. */
export async function countIn(tab) {
  await createTallyStore(tab.player).getState().start();
  return countOf(tallyIn(tab.player.facts.getState()));
}

export const reset = (tab) => createTallyStore(tab.player).getState().reset();

export const recordIn = (tab, variant = BLANKO_CLASSIC) =>
  recordAmong(ofVariant(tab.player.all('round'), variant), measureOf(variant));

export function streakIn(tab) {
  const now = { day: today(), at: Date.now(), offset: offsetAt(Date.now()) };
  return streaksOf(dailyWinsIn(tab.player.facts.getState()), now).current;
}

/** The rounds that the history lists, oldest first. */
export async function historyOf(tab) {
  const { facts } = await tab.player.readEverything();
  return oldestFirst(factsOfKind(facts, 'round').filter(({ played }) => played));
}

export const exported = async (tab) => (await exportPlayer(tab.player)).files[0];

export const textOf = (file) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
    reader.readAsText(file);
  });

/** What the player is asked before a file, or the JSON of one, is imported. Or the reason why not. */
export async function planOf(tab, file) {
  const read = await readExport(file instanceof Blob ? file : new Blob([JSON.stringify(file)]));
  expect(read).toMatchObject({ value: { damaged: 0 } });
  const planned = await planImport(tab.player, read.value.facts);
  return planned.value ?? planned;
}

/** Gives the reason if it is refused. */
export async function importInto(tab, file) {
  const plan = await planOf(tab, file);
  return plan.problem ?? plan.run();
}

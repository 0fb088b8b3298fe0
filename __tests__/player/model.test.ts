/** @jest-environment jsdom */
// Two devices with three tabs each are used at random, while clocks jump and storage fails. After
// each step, what a device has stored must be what a plain model in memory has.
// MODEL_RUNS=2000 npm test -- model   tries far more cases.
import fc from 'fast-check';
import { logOf } from '@/lib/engine/log';
import { randomFromSeed } from '@/lib/engine/random';
import { scoreOf } from '@/lib/engine/round';
import { CRUSHO } from '@/lib/games/crusho/manifest';
import { SLIDO } from '@/lib/games/slido/manifest';
import { numbersIn } from '@/lib/player/savedRound';
import { exportPlayer } from '@/lib/player/transfer/exporting';
import { copyOf, createDevice, dyingAfter, idle, openTab } from '../support/device';
import { countIn, historyOf, importInto, manyWins, recordIn, reset, sit } from '../support/player';
import { county } from '../toy/rules';

const RUNS = Number(process.env.MODEL_RUNS ?? 15);

/** Two small games under the names of real levels: one that is won in few moves, and an endless one. */
const GAMES = [
  { ...county, level: SLIDO.level('classic'), deal: () => ({ count: 0, goal: 5, moves: 0 }) },
  {
    ...{ ...county, level: CRUSHO.level('endless'), endsOnNewDeal: true, allowsRetry: true },
    ...{ status: () => 'playing', score: ({ count }) => count },
  },
];

// The model of a device: its rounds by id, and the names of the wins that a reset has cleared.
const emptyModel = () => ({ rounds: {}, cleared: [], epoch: Symbol() });

function rankOf({ outcome, isMarked, score, game, reach, edits, at }) {
  if (outcome === 'unfinished') return [0, reach, edits, score, at];
  const merit = game === 'crusho' ? score : -score;
  return [{ lost: 1, ended: 2, won: 3 }[outcome], -isMarked, merit, -at];
}

function withRound(model, round) {
  const known = model.rounds[round.id] ?? round;
  const lead =
    rankOf(round)
      .map((part, index) => part - rankOf(known)[index])
      .find(Boolean) ?? 0;
  const kept = { ...(lead >= 0 ? round : known), best: Math.max(round.best, known.best) };
  return { ...model, rounds: { ...model.rounds, [round.id]: kept } };
}

const winsOf = ({ rounds }) =>
  Object.values(rounds).flatMap(({ id, game, daily, outcome }) =>
    outcome === 'won' ? (daily ? game + daily : id) : [],
  );

const afterReset = (model) => ({ ...model, cleared: [...model.cleared, ...winsOf(model)] });

const afterImport = (model, file) =>
  Object.values(file.rounds).reduce(withRound, {
    ...model,
    cleared: [...model.cleared, ...file.cleared],
  });

function expectedOf(model) {
  const rounds = Object.values(model.rounds);
  const honest = rounds.filter(
    (one) => one.game === 'slido' && one.outcome === 'won' && !one.isMarked,
  );
  const [fewest, most] = [
    Math.min(...honest.map(({ score }) => score)),
    Math.max(0, ...rounds.map(({ best }) => best)),
  ];
  return {
    count: 5 + new Set(winsOf(model).filter((name) => !model.cleared.includes(name))).size,
    records: [honest.length > 0 ? fewest : undefined, most || undefined],
    rounds: rounds
      .filter(({ actions }) => actions?.length !== 0)
      .map(({ id, outcome, score, actions = [] }) => `${id} ${outcome} ${score} ${actions}`)
      .sort(),
  };
}

async function figuresIn(tab) {
  const records = GAMES.map(({ level }) => recordIn(tab, { game: level.game.id, level: level.id }));
  return { count: await countIn(tab), records };
}

/** What a new tab would find on a device. */
async function seenOn(device) {
  const tab = await openTab(await copyOf(device));
  const rounds = (await historyOf(tab))
    .map(
      ({ id, outcome, score, moves = [] }) =>
        `${id} ${outcome} ${score} ${numbersIn(moves).actions}`,
    )
    .sort();
  const seen = { ...(await figuresIn(tab)), rounds };
  expect([...tab.problems]).toEqual([]);
  return seen;
}

/** Does something at a tab's table, and gives the model with the round as that tab then has it. */
function atTable(seat, model, act) {
  const { table } = seat;
  if (!table) return model;
  const before = table.round();
  act(table.session);
  const { round, last } = table.session.store.getState();
  const result = last?.round.id === before.id && !seat.isOver ? last.result : undefined;
  if (round.id !== before.id) seat.table = undefined;
  else if (round === before) return model;
  if (seat.epoch !== model.epoch || (!seat.table && !result)) return model;

  const played = result ? last.round : round;
  const [{ actions }, score] = [logOf(played), scoreOf(played)];
  const { reach = 0, edits = 0, best = 0 } = seat.copy ?? {};
  seat.isOver = result !== undefined;
  seat.copy = {
    ...{
      id: played.id,
      game: played.rules.level.game.id,
      daily: played.deal.daily,
      at: Date.now(),
      actions,
      score,
    },
    outcome: result?.outcome ?? 'unfinished',
    isMarked: Boolean(result?.assisted ?? result?.again),
    reach: Math.max(reach, actions.length),
    edits: edits + 1,
    best: played.rules.level.endless && !played.assisted ? Math.max(best, score) : best,
  };
  return withRound(model, seat.copy);
}

async function takeSeat(seat, model, game, wanted) {
  seat.table?.session.away(true);
  seat.table = undefined;
  const table = await sit(seat.tab, game, wanted, { afresh: true });
  if (table.session)
    Object.assign(seat, { table, isOver: false, copy: model.rounds[table.round().id] });
  return model;
}

/** Each step does something real, and gives what the model of its device is to be afterwards. */
const STEPS = {
  deal: (seat, model, { pick }) => takeSeat(seat, model, GAMES[pick % 2], {}),
  daily: (seat, model, { pick }) =>
    takeSeat(seat, model, GAMES[0], { seed: pick % 2, daily: `2026-06-0${1 + (pick % 2)}` }),
  resume(seat, model, { pick }) {
    const open = Object.values(model.rounds).filter(({ outcome }) => outcome === 'unfinished');
    const round = open[pick % open.length];
    return round
      ? takeSeat(
          seat,
          model,
          GAMES.find(({ level }) => level.game.id === round.game),
          round.id,
        )
      : model;
  },
  async move(seat, model, { pick }) {
    if (!seat.table || seat.isOver) await takeSeat(seat, model, GAMES[+(pick % 5 === 0)], {});
    return atTable(seat, model, (session) => session.act(1 + (pick % 2)));
  },
  undo: (seat, model) => atTable(seat, model, (session) => session.undo()),
  leave: (seat, model) => atTable(seat, model, (session) => session.next()),
  async reset({ tab, epoch }, model) {
    await reset(tab);
    return epoch === model.epoch ? afterReset(model) : model;
  },
  async export({ tab, epoch }, model, { files }) {
    const {
      files: [file],
      isWhole,
    } = await exportPlayer(tab.player);
    if (isWhole && epoch === model.epoch) files.push({ file, ...model });
    return model;
  },
  async import({ tab, epoch }, model, { files, pick }) {
    const chosen = files[pick % files.length];
    if (!chosen) return model;
    const problem = await importInto(tab, chosen.file);
    return (problem && !tab.fault.isDead) || epoch !== model.epoch
      ? model
      : afterImport(model, chosen);
  },
  async erase(seat, model) {
    const outcome = await seat.tab.players.erase();
    seat.mustHear = true;
    return outcome === 'refused' && !seat.tab.fault.isDead ? model : emptyModel();
  },
};

/** These steps are not made to fail. */
const SAFE_STEPS = {
  hear: (seat, model) => ((seat.mustHear = true), model),
  close: (seat, model) => (seat.table?.session.away(true), (seat.mustOpen = true), model),
  // Enough to push every other round out of the digest's latest.
  winMany({ tab, epoch }, model) {
    const wins = manyWins(52, `m${Date.now()}-`, { at: Date.now() });
    wins.forEach(tab.player.put);
    const rounds = wins.map(({ id, game, outcome, score }) => ({
      id,
      game,
      outcome,
      score,
      best: 0,
    }));
    return epoch === model.epoch ? rounds.reduce(withRound, model) : model;
  },
  async loseLocalStorage(seat, model, { seats }) {
    await openTab(seat.tab.device);
    seat.tab.device.local.clear();
    seats.forEach((other) => (other.mustOpen = true));
    return afterReset(model);
  },
};

function faultOf({ kind, after, lasts }) {
  if (kind === 'death') return dyingAfter(after);
  const [calls, name] =
    kind === 'local' ? [/^local.set/, 'QuotaExceededError'] : [/^archive/, 'UnknownError'];
  return (call) => {
    if (calls.test(call) && (lasts ? after-- <= 0 : after-- === 0))
      throw new DOMException('refused', name);
  };
}

/** Opens the tabs that have closed, and tells a tab what other tabs have written. */
async function refresh(seats, model) {
  for (const seat of seats) {
    if (seat.mustOpen) seat.tab = await openTab(seat.tab.device);
    else if (seat.mustHear) await seat.tab.players.reload();
    const { player } = seat.tab;
    if (player !== seat.player)
      Object.assign(seat, { player, table: undefined, epoch: model.epoch });
    seat.mustOpen = seat.mustHear = false;
  }
  await idle();
}

const epochOn = ({ local }) => local.get('arcado:3:first:epoch');

class Step {
  constructor(fields) {
    Object.assign(this, fields);
  }

  check = () => true;
  toString = () => JSON.stringify({ ...this });

  async run(models, { seats: everySeat, clocks, files }) {
    const { name, device, pick, jump } = this;
    const [seats, before] = [everySeat[device], models[device]];
    const seat = seats[this.tab];
    const { tab } = seat;
    const epoch = epochOn(tab.device);
    jest.spyOn(Date, 'now').mockReturnValue((clocks[device] += jump * 86_400_000 + 1000 + device));
    const fault = this.fault && name in STEPS ? faultOf(this.fault) : () => {};
    tab.fault = fault;
    const step = STEPS[name] ?? SAFE_STEPS[name];
    const after = await step(seat, before, { pick, files, seats });
    await idle();

    // A page that dies has done all of its step or none of it.
    const seen = await seenOn(tab.device);
    const looksUndone = JSON.stringify(seen) !== JSON.stringify(expectedOf(after));
    const isUndone = name === 'erase' ? epochOn(tab.device) === epoch : looksUndone;
    models[device] = fault.isDead && isUndone ? before : after;
    const { rounds, ...figures } = expectedOf(models[device]);
    expect(seen).toEqual({ rounds, ...figures });

    if (fault.isDead) seat.mustOpen = true;
    else tab.fault = () => {};
    // There is room again, and the tab writes what it held in memory.
    if (this.fault?.kind === 'local') await tab.player.sync();
    await refresh(seats, models[device]);
    // What a page shows at once, before it has read the archive.
    const withoutArchive = { ...createDevice(), local: new Map(tab.device.local) };
    expect(await figuresIn(await openTab(withoutArchive))).toEqual(figures);
  }
}

const WEIGHTS = {
  move: 24,
  resume: 4,
  import: 4,
  export: 3,
  daily: 2,
  deal: 2,
  leave: 2,
  undo: 2,
  hear: 2,
};
const names = Object.keys({ ...STEPS, ...SAFE_STEPS }).flatMap((name) =>
  Array(WEIGHTS[name] ?? 1).fill(name),
);
const steps = fc
  .noBias(
    fc.record({
      name: fc.constantFrom(...names),
      device: fc.nat(1),
      tab: fc.constantFrom(0, 0, 0, 1, 2),
      pick: fc.nat(29),
      jump: fc.constantFrom(0, 0, 0, 0, 0, 0, -9, 9),
      fault: fc.option(
        fc.record({
          kind: fc.constantFrom('local', 'archive', 'death'),
          after: fc.oneof(fc.nat(2), fc.nat(25)),
          lasts: fc.boolean(),
        }),
        { freq: 2, nil: undefined },
      ),
    }),
  )
  .map((fields) => new Step(fields));

async function setUp() {
  // Seeds and ids are the same each time that a case is run.
  const random = randomFromSeed(1);
  jest
    .spyOn(crypto, 'getRandomValues')
    .mockImplementation((array) => array.map(() => random.below(2 ** 32)));
  const models = [emptyModel(), emptyModel()];
  const seats = [];
  for (const { epoch } of models) {
    const device = createDevice();
    const tabs = [await openTab(device), await openTab(device), await openTab(device)];
    seats.push(tabs.map((tab) => ({ tab, epoch, player: tab.player })));
  }
  const clocks = models.map(() => Date.UTC(2026, 5, 1));
  return { model: models, real: { seats, clocks, files: [] } };
}

test(
  'the count, the records and the rounds are always those of the model',
  () =>
    fc.assert(
      fc.asyncProperty(fc.commands([steps], { maxCommands: 60, size: 'max' }), async (commands) => {
        const state = await setUp();
        await fc.asyncModelRun(() => state, commands);
      }),
      { seed: Number(process.env.MODEL_SEED ?? 2026), numRuns: RUNS },
    ),
  RUNS * 20_000,
);

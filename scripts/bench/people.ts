// Rounds that are played as a person might: with thought, slips and uneven hands. No people were measured.
import { dailyDeal } from '@/lib/engine/address';
import { type Direction, DIRECTIONS, OPPOSITE, range } from '@/lib/engine/grid';
import { type Random, randomFromSeed } from '@/lib/engine/random';
import {
  lengthOf,
  play,
  playAll,
  type Round,
  startRound,
  stateOf,
  statusOf,
} from '@/lib/engine/round';
import type { Deal, Rules } from '@/lib/engine/rules';
import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { answerOf } from '@/lib/games/blanko/guessing';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { playOut, thoughtful } from '@/lib/games/crusho/trail/movers';
import { slido } from '@/lib/games/slido/classic';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { type ModernState, tetroSprint } from '@/lib/games/tetro/modern';
import { practiceSaver } from '@/lib/session/saver';
import { createSession } from '@/lib/session/session';
import type { Day } from '@/lib/stats/days';
import { fakeClock } from './fakeClock';
import { bestPlan, TETROMINO_PLANS, untidiness } from './stacker';

/** A wait of about this long, which is now and then several times longer. */
const about = (ms: number, random: Random): number =>
  Math.round(ms * 2 ** (random.below(300) / 100 - 1.75));

/** Plays the sprint or survival in a real session, under gravity, until it ends or the time is up. */
export function stackAsPerson(
  rules: Rules<ModernState, unknown>,
  deal: Deal,
  { msPerPiece, mostMs = Infinity }: { msPerPiece: number; mostMs?: number },
): Round {
  const [clock, random] = [fakeClock(), randomFromSeed(deal.seed)];
  const saver = practiceSaver(startRound(rules, deal, 'person'));
  const rounds = { deal: () => saver, resume: () => ({ saver }), markWatched() {} };
  const session = createSession(saver, { clock, rounds, onMoveOn() {} });
  const round = (): Round => session.store.getState().round;
  const state = (): ModernState => stateOf(round()) as ModernState;
  session.away(false);
  session.act('startCounted');

  while (statusOf(round()) === 'playing' && clock.now() < mostMs) {
    const { appeared } = state();
    const plan = bestPlan(rules, state(), TETROMINO_PLANS, ({ well }) => untidiness(well)).plan;
    const slip = random.below(3) === 0 ? ['left', 'right'] : [];
    const softDrop = random.below(4) === 0 ? range(8).map(() => 'down') : [];
    for (const action of [...slip, ...plan.slice(0, -1), ...softDrop, 'drop']) {
      clock.advance(
        action === 'drop' ? about(msPerPiece, random) : action === 'down' ? 50 : about(150, random),
      );
      if (state().appeared === appeared) session.act(action);
    }
  }
  return round();
}

function withActions(round: Round, actions: readonly unknown[], random: Random): Round {
  return playAll(
    round,
    actions.map((action) => ({ action, gap: about(900, random) })),
  );
}

/** Wanders, and then solves it, in about this many moves. */
function slideAsPerson(deal: Deal, moves: number, random: Random): Round {
  let round = startRound(slido, deal, 'person');
  const solutionFrom = (from: typeof round): unknown[] =>
    new BeamSolver(4).solve(stateOf(from).tiles);
  for (let last: Direction = 'up'; lengthOf(round) < moves - 55;) {
    const direction = random.oneOf(DIRECTIONS.filter((one) => one !== OPPOSITE[last]));
    const moved = play(round, direction, about(900, random));
    if (moved) [round, last] = [moved, direction];
  }
  return withActions(round, solutionFrom(round), random);
}

/** Types a wrong letter into each phrase and mends it, and asks for every other clue. */
function guessAsPerson(deal: Deal, random: Random): Round {
  const round = startRound(blankoGauntlet, deal, 'person');
  const actions = round.start.questions.flatMap((question) => [
    ...(random.below(2) ? ['clue'] : []),
    { blank: 0, letter: answerOf(question)[0] === 'e' ? 'a' : 'e' },
    { blank: 0, letter: '' },
    ...answerOf(question).map((letter, blank) => ({ blank, letter })),
    'guess',
  ]);
  return withActions(round, actions, random);
}

/** A date's four: a gauntlet, a 4×4 of about 200 moves, a sprint of about three minutes and a stage. */
export function dayAsPerson(day: Day, person: number): Round[] {
  const random = randomFromSeed(person);
  const stage = startRound(crushoTrail, dailyDeal(crushoTrail, day), 'person');
  return [
    guessAsPerson(dailyDeal(blankoGauntlet, day), random),
    slideAsPerson(dailyDeal(slido, day, 4), 200, random),
    stackAsPerson(tetroSprint, dailyDeal(tetroSprint, day), { msPerPiece: 950 + person }),
    withActions(stage, playOut(stage.start, thoughtful, person).actions, random),
  ];
}

import { pluralize } from '@/lib/engine/format';
import { type GraphLine, type Reviewer, worstMoments } from '@/lib/engine/review';
import { movesAfter, type Round } from '@/lib/engine/round';
import { tetroClassic } from '../classic';
import { tetroMarathon } from '../marathon';
import { tetroSprint, tetroSurvival } from '../modern';
import { COUNTED_START, fewestPresses } from '../presses';
import { stackOf } from '../stack';
import type { PieceMark } from '../well';
import { coveringMoment, isLarge, missedClearMoment } from './moments';
import type { State, TetroRules } from './reach';
import { type Turn, turnsOf } from './turns';

/** A large clear that was made within this many pieces was only put off. */
const PIECES_OF_GRACE = 3;
/** A missed clear is ranked as if this many cells had been covered. */
const COST_OF_A_MISSED_CLEAR = 2.5;

function lineOf(
  name: string,
  turns: readonly Turn[],
  valueOf: (turn: Turn, place: number) => number,
): GraphLine {
  return {
    name,
    points: [[0, 0], ...turns.map((turn, place) => [turn.end, valueOf(turn, place)] as const)],
  };
}

/** For each piece, its presses beyond the fewest. There is no count in a round that did not record presses. */
function extraPressesIn(round: Round, turns: readonly Turn[]): number[] | undefined {
  if (movesAfter(round, 0)[0]?.action !== COUNTED_START) return;
  const hasHalfTurn = round.rules.actions.encode('halfTurn') >= 0;
  return turns.map(({ piece, presses }) =>
    presses ? Math.max(0, presses - fewestPresses(piece, hasHalfTurn)) : 0,
  );
}

function verdictOf(turns: readonly Turn[], extraPresses?: readonly number[]): string {
  const sum = (figures: readonly number[]): number =>
    figures.reduce((total, figure) => total + figure, 0);
  const covering = `${turns.filter(({ covered }) => covered > 0).length} of ${pluralize(turns.length, 'piece')} covered a cell.`;
  const presses = sum(turns.map((turn) => turn.presses ?? 0));
  const extra = sum(extraPresses ?? []);
  return extra > 0
    ? `${covering} Steering took ${pluralize(presses, 'press', 'presses')}; ${presses - extra} would do.`
    : covering;
}

function reviewerOf(rules: TetroRules): Reviewer<State, unknown, PieceMark> {
  return {
    rules,
    *review(round) {
      const turns = turnsOf(round);
      const extraPresses = extraPressesIn(round, turns);
      const lines = [
        lineOf('Stack height', turns, ({ after }) => stackOf(after.well).height),
        lineOf('Covered holes', turns, ({ after }) => stackOf(after.well).holes),
        ...(extraPresses
          ? [lineOf('Extra presses', turns, (_, place) => extraPresses[place])]
          : []),
      ];
      yield { lines };

      let lastMissed = -Infinity;
      const slips = turns.map((turn, place) => {
        const isPutOff =
          turns.slice(place, place + PIECES_OF_GRACE + 1).some(isLarge) ||
          place <= lastMissed + PIECES_OF_GRACE;
        const missed = isPutOff ? undefined : missedClearMoment(rules, turn, place + 1);
        if (missed) lastMissed = place;
        // A slip on a low stack teaches more than one on a tower that was lost already.
        const cost =
          (missed ? COST_OF_A_MISSED_CLEAR : Math.min(2, turn.covered)) /
          (4 + stackOf(turn.before.well).height);
        return { turn, place, missed, cost };
      });
      const moments = worstMoments(
        slips.filter(({ cost }) => cost > 0),
        ({ turn, place, missed }) => missed ?? coveringMoment(rules, turn, place + 1),
      );
      yield { lines, moments, verdict: verdictOf(turns, extraPresses) };
    },
  };
}

export const TETRO_REVIEWERS = [tetroClassic, tetroMarathon, tetroSprint, tetroSurvival].map(
  (rules) => reviewerOf(rules),
);

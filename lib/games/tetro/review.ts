import type { Game } from '@/lib/engine/game';
import { type Moment, type Reviewer, statesOf, worstMoments } from '@/lib/engine/review';
import { counted } from '../words';
import { tetroClassic } from './classic';
import { tetroMarathon } from './marathon';
import { tetroSprint, tetroSurvival } from './modern';
import { stackOf } from './stack';
import { cellsOf, landed, type Piece, type Well } from './well';

/** A piece that falls a cell in less than this cannot be steered before it lands. */
const STEERABLE_MS = 100;
/** A place that takes more moves and turns than this is not called reachable. */
const MOST_INPUTS = 10;

interface State {
  well: Well;
  piece: Piece | null;
}

/** A piece in flight, and how it got there. */
interface Flight {
  state: State;
  actions: string[];
}

/** Every way to drop the piece that has just appeared, by the level's own rules, without holding it. */
function dropsFrom(game: Game<State, unknown>, first: State, inputs: readonly string[]): Flight[] {
  const due = game.due!(first)!;
  const isFast = Number(due.after) < STEERABLE_MS;

  function after({ state, actions }: Flight, action: string): Flight | null {
    const next = game.step(state, action);
    return next?.well === first.well ? { state: next, actions: [...actions, action] } : null;
  }

  function fallen(flight: Flight): Flight {
    const lower = isFast && after(flight, 'down');
    return lower ? fallen(lower) : flight;
  }

  const placeOf = (piece: Piece): string => String(cellsOf(piece));
  const start = fallen({ state: first, actions: [] });
  const flights = new Map([[placeOf(start.state.piece!), start]]);
  const drops = new Map<string, Flight>();
  for (const flight of flights.values()) {
    const landing = placeOf(landed(first.well, flight.state.piece!));
    if (!drops.has(landing)) drops.set(landing, flight);
    if (flight.actions.filter((action) => action !== 'down').length >= MOST_INPUTS) continue;
    for (const action of inputs) {
      const moved = after(flight, action);
      const next = moved && fallen(moved);
      if (next && !flights.has(placeOf(next.state.piece!)))
        flights.set(placeOf(next.state.piece!), next);
    }
  }
  return [...drops.values()];
}

function reviewerOf(
  game: Game<State, unknown>,
  inputs: readonly string[],
): Reviewer<State, unknown, Piece> {
  function moment(
    state: State,
    { step, number, cost }: { step: number; number: number; cost: number },
  ): Moment<unknown, Piece> | undefined {
    const { holes } = stackOf(state.well);
    const [best] = dropsFrom(game, state, inputs)
      .map((flight) => ({ ...flight, after: game.step(flight.state, 'drop')! }))
      .filter(({ after }) => game.status(after) !== 'lost')
      .map((drop) => ({ ...drop, ...stackOf(drop.after.well) }))
      .filter((drop) => drop.holes <= holes)
      .sort((a, b) => a.bumps + a.height - b.bumps - b.height);
    if (!best) return;
    return {
      step,
      name: `Piece ${number}`,
      words: `Piece ${number} covered ${cost === 1 ? 'a hole' : counted(cost, 'hole')}. In the marked place it leaves no new one.`,
      better: [...best.actions, 'drop'],
      mark: landed(state.well, best.state.piece!),
    };
  }

  return {
    game,
    *review(round) {
      const states = statesOf(round);
      const pieces = [{ appeared: 0, locked: 0, ...stackOf(round.start.well) }];
      let appeared = 0;
      for (const [before, { action, state }] of round.steps.entries()) {
        const isLock = state.well !== states[before].well;
        if (isLock) pieces.push({ appeared, locked: before + 1, ...stackOf(state.well) });
        if (isLock || action === 'start' || action === 'hold') appeared = before + 1;
      }
      const lines = (
        [
          ['Stack height', 'height'],
          ['Covered holes', 'holes'],
        ] as const
      ).map(([name, figure]) => ({
        name,
        points: pieces.map((piece) => [piece.locked, piece[figure]] as const),
      }));
      yield { lines };

      const slips = pieces
        .slice(1)
        .map(({ appeared: step, holes }, before) => ({
          step,
          number: before + 1,
          cost: holes - pieces[before].holes,
        }))
        .filter(({ cost }) => cost > 0);
      const moments = worstMoments(slips, (slip) => moment(states[slip.step], slip));
      const verdict =
        moments.length > 0
          ? `${slips.length} of ${counted(pieces.length - 1, 'piece')} covered a hole.`
          : 'Nothing to mend: no piece covered a hole that it could have left open.';
      yield { lines, moments, verdict };
    },
  };
}

const STEERING = ['left', 'right', 'down'];

export const TETRO_REVIEWERS = [
  reviewerOf(tetroClassic, STEERING),
  ...[tetroMarathon, tetroSprint, tetroSurvival].map((game) =>
    reviewerOf(game, ['turn', 'turnBack', ...STEERING]),
  ),
];

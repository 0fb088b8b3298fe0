// Where a piece could have gone, by the level's own rules and at its speed.
import type { Rules } from '@/lib/engine/rules';
import type { TetroEvent } from '../events';
import type { Spin } from '../scoring';
import { cellsOf, landed, type Piece, type Well } from '../well';

/** A piece that falls a cell in less than this cannot be steered before it lands. */
const STEERABLE_MS = 100;
/** A place that takes more moves and turns than this is not called reachable. */
const MOST_INPUTS = 10;
const INPUTS = ['turn', 'turnBack', 'left', 'right', 'down'];

export interface State {
  well: Well;
  piece: Piece | null;
}

export type TetroRules = Rules<State, unknown, TetroEvent>;

/** What locking a piece did, or would do. */
export interface Lock {
  piece: Piece;
  rows: number;
  spin: Spin;
  after: State;
}

/** Undefined if the action locks no piece. */
export function lockBy(rules: TetroRules, state: State, action: unknown): Lock | undefined {
  const events = rules.events(state, action);
  const piece = events.find((event) => event.kind === 'locked')?.piece;
  const rows = events.find((event) => event.kind === 'filled')?.rows.length ?? 0;
  const spin = events.find((event) => event.kind === 'scored')?.spin ?? 'none';
  return piece && { piece, rows, spin, after: rules.step(state, action)! };
}

/** Every way to drop the piece that has just appeared, without holding it or losing the round. */
export function locksFrom(rules: TetroRules, first: State): Lock[] {
  const isFast = Number(rules.due(first)!.after) < STEERABLE_MS;
  const inputs = INPUTS.filter((action) => rules.actions.encode(action) >= 0);

  function after(state: State, action: string): State | null {
    const next = rules.step(state, action);
    return next?.well === first.well ? next : null;
  }

  function fallen(state: State): State {
    const lower = isFast && after(state, 'down');
    return lower ? fallen(lower) : state;
  }

  const placeOf = (piece: Piece): string => String(cellsOf(piece));
  const flights = new Map([[placeOf(fallen(first).piece!), { state: fallen(first), presses: 0 }]]);
  const drops = new Map<string, State>();
  for (const { state, presses } of flights.values()) {
    const landing = placeOf(landed(first.well, state.piece!));
    if (!drops.has(landing)) drops.set(landing, state);
    for (const action of presses < MOST_INPUTS ? inputs : []) {
      const moved = after(state, action);
      const next = moved && fallen(moved);
      if (next && !flights.has(placeOf(next.piece!)))
        flights.set(placeOf(next.piece!), {
          state: next,
          presses: presses + Number(action !== 'down'),
        });
    }
  }
  return [...drops.values()]
    .map((state) => lockBy(rules, state, 'drop')!)
    .filter((lock) => rules.status(lock.after) !== 'lost');
}

import { cellsOf, type Cell, landed } from '../well';
import { hasMoved, type PuzzleAction, type PuzzleState, tetroPuzzles } from './rules';
import { cellsIn, type Placement } from './columns';

/** Each is one press. A held key is a press and then a slide to the wall. */
const PRESSES: readonly PuzzleAction[][] = [
  ['turn'],
  ['turnBack'],
  ['left'],
  ['right'],
  ['left', 'leftWall'],
  ['right', 'rightWall'],
  ['floor'],
  ['down'],
];

const keyOf = (cells: readonly Cell[]): string => cells.map(String).sort().join(' ');

/**
 * The actions of the fewest key presses that make a placement, found by playing the level's own rules.
 * @param mustSpin Its last move before the drop must be a turn into its place.
 */
export function routeTo(
  from: PuzzleState,
  placement: Placement,
  mustSpin: boolean,
): PuzzleAction[] {
  const target = keyOf(cellsIn(placement, from.well.length));
  const opening: PuzzleAction[] =
    from.piece!.kind !== placement.shape.kind ? ['hold'] : hasMoved(from.piece!) ? ['lift'] : [];
  const first = opening.length > 0 ? tetroPuzzles.step(from, opening[0])! : from;
  const routes = [{ state: first, actions: opening }];
  const seen = new Set<string>();

  for (const { state, actions } of routes) {
    const piece = state.piece!;
    const rested = landed(state.well, piece);
    const hasSpun = rested === piece && state.kick !== null;
    if (keyOf(cellsOf(rested)) === target && (hasSpun || !mustSpin)) return [...actions, 'drop'];
    for (const press of PRESSES) {
      const next = press.reduce<PuzzleState | null>(
        (now, action) => now && tetroPuzzles.step(now, action),
        state,
      );
      const key =
        next && `${next.piece!.x} ${next.piece!.y} ${next.piece!.turns} ${next.kick === null}`;
      if (key === null || seen.has(key)) continue;
      seen.add(key);
      routes.push({ state: next!, actions: [...actions, ...press] });
    }
  }
  throw new Error('The search gave a placement that the rules cannot reach.');
}

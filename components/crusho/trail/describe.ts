import { sizeOf } from '@/lib/engine/grid';
import { cellName } from '@/lib/games/crusho/names';
import { isSpecial, type Piece } from '@/lib/games/crusho/trail/pieces';
import { goalsOf, type TrailEvent, type TrailState } from '@/lib/games/crusho/trail/rules';
import { pluralize } from '@/lib/engine/format';

/** Such as `red`, `red rocket`, `rainbow` or `crate`. */
export const pieceName = ({ kind, colour }: Piece): string =>
  kind === 'candy' ? colour! : colour ? `${colour} ${kind}` : kind;

/** Such as `12 red, 3 frost`. */
export function describeGoals(state: TrailState): string {
  const open = goalsOf(state).filter((goal) => state.left[goal]);
  return open
    .map((goal) =>
      goal === 'crates' ? pluralize(state.left[goal]!, 'crate') : `${state.left[goal]} ${goal}`,
    )
    .join(', ');
}

/** What a move came to, once its cascade has ended. */
export function describeMove({ outcome }: TrailState, last: TrailEvent): string {
  const { candies, blasts, made } = outcome;
  const specials = made.length === 1 ? `a ${made[0].kind}` : `${made.length} specials`;
  return [
    `Crushed ${candies}${blasts > 0 ? `, with ${pluralize(blasts, 'blast')}` : ''}.`,
    made.length > 0 && `Made ${specials}.`,
    last.kind === 'shuffled' && 'No swap was left, so the board was reshuffled.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a sighted player sees at a glance: what is still to do, and where the specials are. */
export function describeBoard(state: TrailState): string {
  const size = sizeOf(state.board);
  const specials = state.board.flatMap((piece, cell) =>
    isSpecial(piece) ? `${cellName(cell, size)} ${pieceName(piece)}` : [],
  );
  const held = specials.length > 0 ? ` Specials: ${specials.join(', ')}.` : '';
  return `To go: ${describeGoals(state)}.${held}`;
}

import { createHash } from 'node:crypto';

const rowsOf = (well) =>
  well.map((row) => row.map((cell) => cell?.[0] ?? '.').join('')).filter((row) => /\w/.test(row));
const initials = (board) => board.map((colour) => colour[0]).join('');

/** The first release's fixtures pin what a player sees of a state, known here by all its fields. */
const READABLE = {
  'blanks clue letters phrase revealed': (state) => [state.phrase, state.blanks, state.letters],
  'first givenUpAt moves tiles': (state) => [state.tiles],
  'locked next piece random well': (state) => [rowsOf(state.well), state.next.kind],
  'appeared canHold cleared held lowest piece queue random resets rows score well': (state) => [
    rowsOf(state.well),
    state.queue,
    state.score,
  ],
  'board gained lastCrushed moves random score': (state) => [initials(state.board), state.score],
  'board gained lastCrushed moves random score target': (state) => [
    initials(state.board),
    state.target,
    state.score,
  ],
};

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

/** A state as one line. Any other kind of state is pinned whole, so that no field can slip by. */
export function fingerprint(state) {
  return (
    READABLE[Object.keys(state).sort().join(' ')]?.(state).join(' | ') ??
    createHash('sha1').update(JSON.stringify(state, sorted)).digest('hex')
  );
}

// The released fixtures hash whole states, with the fields that those had at the time. This rebuilds
// each released shape from today's state, so that the rules may rename or drop a field.
import { createHash } from 'node:crypto';

const rowsOf = (well) =>
  well.map((row) => row.map((cell) => cell?.[0] ?? '.').join('')).filter((row) => /\w/.test(row));
const initials = (board) => board.map((colour) => colour[0]).join('');

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

function hashOf(state, fields) {
  const shape = Object.fromEntries(fields.split(' ').map((field) => [field, state[field]]));
  return createHash('sha1').update(JSON.stringify(shape, sorted)).digest('hex');
}

const phrase = (state) => [state.phrase, state.blanks, state.letters].join(' | ');
const modern = (state) =>
  hashOf(
    { ...state, primed: state.lastWasDifficult },
    'well piece queue held canHold appeared placed lowest resets kick primed run rows score random',
  );

const RELEASED = {
  'blanko classic': phrase,
  'blanko phrasebook': phrase,
  'blanko gauntlet': (state) =>
    hashOf({ ...state, puzzles: state.questions }, 'puzzles current letters'),
  'slido classic': ({ tiles }) => String(tiles),
  'slido speed': (state) => hashOf(state, 'tiles moves'),
  'tetro classic': ({ well, next }) => [rowsOf(well), next.kind].join(' | '),
  'tetro marathon': ({ well, queue, score }) => [rowsOf(well), queue, score].join(' | '),
  'tetro sprint': modern,
  'tetro survival': modern,
  'crusho endless': ({ board, score }) => [initials(board), score].join(' | '),
  'crusho challenge': ({ board, target, score }) => [initials(board), target, score].join(' | '),
  'crusho trail': (state) =>
    hashOf(state, 'board frost left swapped stage colours goals allowed moves outcome random'),
};

/** A state as the released fixtures have it. */
export const releasedFingerprint = (level, state) => RELEASED[level](state);

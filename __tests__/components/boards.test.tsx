/** @jest-environment jsdom */
import { fireEvent, render } from '@testing-library/react';
import { useState } from 'react';
import { Blanko } from '@/components/blanko/Blanko';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { neighbour } from '@/lib/engine/grid';
import { validSwaps } from '@/lib/games/crusho/board';
import { validSwaps as trailSwaps } from '@/lib/games/crusho/trail/board';
import { pass, user } from '../support/screen';

function drag(host, cell, x, y) {
  const target = host.querySelectorAll('[role="gridcell"]')[cell];
  return user.pointer([
    { keys: '[TouchA>]', target, coords: { x: 0, y: 0 } },
    { pointerName: 'TouchA', target, coords: { x, y } },
    { keys: '[/TouchA]', target, coords: { x, y } },
  ]);
}

function swapBy(validSwaps) {
  return (host, { board }) => {
    const [{ cell, direction }] = validSwaps(board);
    return drag(host, cell, ...(direction === 'right' ? [60, 0] : [0, 60]));
  };
}

/** For the levels that are played in another way than their game's first. */
const OWN_MOVES = {
  gauntlet: (host) => fireEvent.keyDown(host.querySelector('input'), { key: 'q' }),
  speed: (host, { tiles }) =>
    fireEvent.click(host.querySelectorAll('[role="gridcell"]')[tiles.indexOf(0) ^ 1]),
  trail: swapBy(trailSwaps),
};

/** For each game, a move made on the board itself. Tetro's boards only draw, as its table takes the touches. */
const MOVES = new Map([
  [Blanko, (host) => user.type(host.querySelector('input'), 'q')],
  [
    Slido,
    (host, { tiles }) =>
      drag(
        host,
        0,
        0,
        neighbour(tiles.indexOf(0), 'up', Math.sqrt(tiles.length)) === null ? -60 : 60,
      ),
  ],
  [Crusho, swapBy(validSwaps)],
]);

const CASES = [...MOVES].flatMap(([Screen, move]) =>
  // A made puzzle is drawn by the board of one of the others.
  Object.entries(Screen().props.views)
    .filter(([id]) => id !== 'made')
    .map(([id, level]) => [`${Screen.name} ${id}`, level, OWN_MOVES[id] ?? move]),
);

test.each(CASES)('two boards of %s play apart', async (_, screen, move) => {
  const { rules, Board } = typeof screen === 'function' ? await screen() : screen;
  const first = (seed) => rules.deal({ seed });
  function Played({ seed }) {
    const [state, setState] = useState(first(seed));
    const act = (action) => (setState((now) => rules.step(now, action) ?? now), true);
    // The gauntlet's keys on the screen stand apart from its board, so both are handed its typing.
    const typing = { cursor: 0, moveTo() {}, run: (_, letter) => act({ blank: 0, letter }) };
    return <Board deal={{ seed }} state={state} change={null} act={act} typing={typing} />;
  }
  const listen = jest.spyOn(window, 'addEventListener');
  const [one, two] = [1, 2].map((seed) => render(<Played seed={seed} />).container);
  const looks = (host) => host.innerHTML + host.querySelector('input')?.value;
  const before = [one, two].map(looks);

  fireEvent.keyDown(window, { key: 'ArrowDown' });
  await move(two, first(2));
  await pass();
  expect(looks(one)).toBe(before[0]);
  expect(looks(two)).not.toBe(before[1]);
  const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(listen.mock.calls.filter(([type]) => type.startsWith('key'))).toEqual([]);
});

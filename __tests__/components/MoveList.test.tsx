/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { MoveList } from '@/components/slido/MoveList';
import { slide } from '@/lib/games/slido/tiles';

const FIRST = [1, 2, 3, 4, 0, 6, 7, 5, 8];
const SHORT = ['up', 'left'];
const LONG = ['down', 'up', 'up', 'left'];

test('a shorter solution replaces the list only at the start', () => {
  const list = (best, tiles) => <MoveList first={FIRST} best={best} tiles={tiles} live />;
  const { rerender } = render(list(LONG, FIRST));
  rerender(list(SHORT, slide(FIRST, 'down')));
  expect(screen.getAllByRole('listitem')).toHaveLength(4);
  rerender(list(SHORT, FIRST));
  expect(screen.getAllByRole('listitem')).toHaveLength(2);
});

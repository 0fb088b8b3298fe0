/** @jest-environment jsdom */
import { act, renderHook } from '@testing-library/react';
import { useListedSolution } from '@/components/slido/useListedSolution';

const SHORT = ['up', 'left'];
const LONG = ['down', 'up', 'up', 'left'];

test('a shorter solution is offered, and replaces the list only when it is taken', () => {
  const { result, rerender } = renderHook((moves) => useListedSolution('round', { moves }), {
    initialProps: LONG,
  });
  rerender(SHORT);
  expect(result.current).toMatchObject({ moves: LONG, shorter: { length: 2 } });
  act(result.current.shorter.take);
  expect(result.current).toEqual({ moves: SHORT, shorter: undefined });
});

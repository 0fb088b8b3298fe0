import type { ReactNode } from 'react';
import { CLOCK } from '@/components/table/Clock';
import { useTable } from '@/components/table/context';
import { Counter } from '@/components/table/Counter';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import { type Round, stateOf, timeOf } from '@/lib/engine/round';
import type { SpeedAction, SpeedEvent, SpeedState } from '@/lib/games/slido/speed';
import { cellToSlide } from '@/lib/games/slido/tiles';
import { Averages } from './Averages';
import { INPUTS } from './inputs';
import { SpeedBoard } from './SpeedBoard';

function movesASecond(round: Round<SpeedState>): string {
  // In the first second, a single move would give an absurd rate.
  return ((1000 * stateOf(round).moves) / Math.max(1000, timeOf(round))).toFixed(2);
}

export function SpeedPlay({
  round,
  board,
  controls,
}: PlayProps<SpeedState, SpeedAction, SpeedEvent>): ReactNode {
  const { view, session } = useTable();

  useInputs(INPUTS, (command, { repeat }) => {
    if (command !== 'deal') {
      // From the session, as two keys may come before the first has been drawn.
      const { tiles } = stateOf(session.store.getState().round) as SpeedState;
      const cell = cellToSlide(tiles, command);
      if (cell !== null) controls.act(cell);
    } else if (!repeat) controls.next();
    return true;
  });

  return (
    <TableLayout
      counters={
        <>
          <view.Counters state={board.state} time={CLOCK} />
          <Counter name="Moves/s" width={4.4}>
            {movesASecond(round)}
          </Counter>
        </>
      }
      board={<SpeedBoard {...board} />}
      tools={<Button onClick={controls.next}>New deal</Button>}
      aside={<Averages size={round.deal.size} />}
    />
  );
}

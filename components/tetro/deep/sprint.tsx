import type { ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import { timeOf } from '@/lib/engine/round';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type ModernAction,
  type ModernState,
  SPRINT_ROWS,
  tetroSprint,
} from '@/lib/games/tetro/modern';
import { DeepPlay } from './DeepPlay';
import { deepLevel, MODERN } from './level';
import { piecesASecond } from './pace';
import { useFeat } from './useFeat';
import { useSplit } from './useSplit';

const VARIATION = { ...MODERN, hidesPaused: true };

function Pace({ state }: { state: ModernState }): ReactNode {
  const ms = useSession(({ round }) => timeOf(round));
  return <Counter name="Pieces/s">{piecesASecond(state, ms)}</Counter>;
}

export const sprint: Level<ModernState, ModernAction, TetroEvent> = {
  ...deepLevel(VARIATION, `Clear ${SPRINT_ROWS} rows, fast`),
  game: tetroSprint,
  extras: async () => (await import('./extras')).sprint,
  Counters: ({ state, time }) => (
    <>
      <Counter name="Time" width={6}>
        {time}
      </Counter>
      <Counter
        name="Rows"
        width={6.6}
        spoken
      >{`${Math.min(state.rows, SPRINT_ROWS)} of ${SPRINT_ROWS}`}</Counter>
    </>
  ),
  Play: function SprintPlay(props) {
    const message = [useSplit(props.round), useFeat(props)].filter(Boolean).join(' · ');
    return (
      <DeepPlay
        {...props}
        variation={VARIATION}
        message={message || undefined}
        counter={<Pace state={props.board.state} />}
      />
    );
  },
};

import type { ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { timeOf } from '@/lib/engine/round';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type ModernAction,
  type ModernState,
  SPRINT_ROWS,
  tetroSprint,
} from '@/lib/games/tetro/modern';
import { TetrominoPlay } from './TetrominoPlay';
import { sharedView, MODERN } from './sharedView';
import { piecesASecond } from './pace';
import { useFeat } from './useFeat';
import { useSplit } from './useSplit';
import { sprintWords } from './words';

function Pace({ state }: { state: ModernState }): ReactNode {
  const ms = useSession(({ round }) => timeOf(round));
  return <Counter name="Pieces/s">{piecesASecond(state, ms)}</Counter>;
}

export const sprint: LevelView<ModernState, ModernAction, TetroEvent> = {
  ...sharedView(MODERN, `Clear ${SPRINT_ROWS} rows, fast`),
  rules: tetroSprint,
  ...sprintWords,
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
      <TetrominoPlay
        {...props}
        variation={MODERN}
        message={message || undefined}
        counter={<Pace state={props.board.state} />}
      />
    );
  },
};

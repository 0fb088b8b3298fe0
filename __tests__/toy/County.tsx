import { useRef } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { Counter } from '@/components/table/Counter';
import { Stage } from '@/components/table/Stage';
import { UndoButtons } from '@/components/table/UndoButtons';
import { useInputs } from '@/components/ui/useInputs';
import { useSettled } from '@/components/ui/useSettled';
import { scoreOf } from '@/lib/engine/round';
import { COUNTY } from './manifest';
import { county } from './rules';

const INPUTS = ['1', '2'].map((key) => ({ command: key, label: `Add ${key}`, keys: [key] }));

function Board({ state, onSettled }) {
  const element = useRef(null);
  useSettled(element, state, onSettled);
  return <p ref={element}>{`At ${state.count} of ${state.goal}.`}</p>;
}

const Counters = ({ state }) => <Counter name="Moves">{state.moves}</Counter>;

function Play({ board, controls }) {
  useInputs(INPUTS, (key) => controls.act(Number(key)));
  return (
    <Stage counters={<Counters {...board} />} board={<Board {...board} />} bar={<UndoButtons />} />
  );
}

const extras = {
  help: ['Add one or two, and do not go past the goal.'],
  summary: (round) => `Took ${scoreOf(round)} moves`,
  course: { progress: ({ count, goal }) => count / goal, moves: ({ moves }) => moves },
  Account: ({ round }) => <p>{round.steps.map(({ action }) => action).join(' + ')}</p>,
};

const plain = {
  game: county,
  instruction: 'Land on the goal.',
  inputs: () => INPUTS,
  alerts: { won: 'There!' },
  aspect: 1,
  extras: async () => extras,
  show: async () => () => () => {},
  Board,
  Counters,
  Play,
};

export function County() {
  return <GameScreen manifest={COUNTY} levels={{ plain }} />;
}

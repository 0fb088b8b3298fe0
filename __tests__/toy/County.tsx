import { useRef } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import { effectsOf } from '@/components/effects/effects';
import { Counter } from '@/components/table/Counter';
import { TableLayout } from '@/components/table/TableLayout';
import { UndoButtons } from '@/components/table/UndoButtons';
import { useInputs } from '@/components/ui/useInputs';
import { useSettled } from '@/components/ui/useSettled';
import { scoreOf, stepsOf } from '@/lib/engine/round';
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
    <TableLayout
      counters={<Counters {...board} />}
      board={<Board {...board} />}
      bar={<UndoButtons />}
    />
  );
}

const plain = {
  loadHelp: async () => ({
    basics: ['Add one or two.', 'Land on the goal.', 'Do not go past it.'],
    rules: ['Add one or two, and do not go past the goal.'],
  }),
  summary: (round) => `Took ${scoreOf(round)} moves`,
  Transcript: ({ round }) => (
    <p>
      {stepsOf(round)
        .map(({ action }) => action)
        .join(' + ')}
    </p>
  ),
  rules: county,
  instruction: 'Land on the goal.',
  inputs: () => INPUTS,
  aspect: 1,
  layout: {},
  effects: effectsOf(() => {}),
  Board,
  Counters,
  Play,
};

export function County() {
  return <GameScreen game={COUNTY} views={{ plain }} />;
}

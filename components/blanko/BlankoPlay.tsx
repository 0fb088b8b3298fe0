import { type ReactNode, useRef } from 'react';
import { CLOCK } from '@/components/table/Clock';
import { useTable } from '@/components/table/context';
import { LeaveButton } from '@/components/table/LeaveButton';
import type { PlayProps } from '@/components/table/levelView';
import { TableLayout } from '@/components/table/TableLayout';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import type { BlankoAction, BlankoEvent, BlankoState } from '@/lib/games/blanko/rules';
import { INPUTS } from './inputs';
import { PhraseRow, type Typist, wrongBlanks } from './PhraseRow';
import { scriptWarning } from './spelling';
import { useIgnoreExtraLetters } from './useIgnoreExtraLetters';

export function BlankoPlay({
  round,
  board,
  live,
  controls,
}: PlayProps<BlankoState, BlankoAction, BlankoEvent>): ReactNode {
  const { Counters } = useTable().view;
  const { state, change } = board;
  const wrongPlaces = wrongBlanks(state).map((blank) => state.blanks[blank] + 1);
  const row = useRef<Typist>(null);
  useIgnoreExtraLetters(!live);

  // A letter typed with the focus elsewhere goes to the first empty blank.
  useInputs(INPUTS, (command, { key }) => {
    if (live && command === 'type') row.current?.type(key);
    return live && command === 'type';
  });

  function message(): string | undefined {
    if (wrongPlaces.length === 1) return `Not quite: letter ${wrongPlaces[0]} is wrong.`;
    if (wrongPlaces.length > 1)
      return `Not quite: letters ${wrongPlaces.slice(0, -1).join(', ')} and ${wrongPlaces.at(-1)} are wrong.`;
    if (live && change?.action === 'hint' && state.revealed !== null)
      return `Letter ${state.blanks[state.revealed] + 1} is “${state.letters[state.revealed]}”.`;
  }

  function hint(): void {
    controls.assist();
    controls.act('hint');
  }

  return (
    <TableLayout
      counters={<Counters state={state} time={CLOCK} />}
      board={<PhraseRow key={round.id} ref={row} clueId="clue" {...board} />}
      message={scriptWarning(state.letters.join('')) ?? message()}
      bar={
        <>
          <Button onClick={hint} disabled={!live || state.revealed !== null}>
            Hint
          </Button>
          <LeaveButton name="Reset" onClick={controls.next} />
        </>
      }
    />
  );
}

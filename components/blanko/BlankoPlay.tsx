import type { ReactNode } from 'react';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { Button } from '@/components/ui/Button';
import { type BlankoAction, type BlankoState, isRight } from '@/lib/games/blanko/rules';
import styles from './BlankoPlay.module.css';
import { PhraseRow } from './PhraseRow';

export function BlankoPlay({
  round,
  state,
  change,
  live,
  controls,
}: PlayProps<BlankoState, BlankoAction>): ReactNode {
  const filled = state.letters.every(Boolean);
  const wrong = state.blanks.map((_, blank) => filled && !isRight(state, blank));
  const wrongPlaces = state.blanks.filter((_, blank) => wrong[blank]).map((place) => place + 1);

  function message(): string | undefined {
    if (wrongPlaces.length === 1) return `Not quite: letter ${wrongPlaces[0]} is wrong.`;
    if (wrongPlaces.length > 1)
      return `Not quite: letters ${wrongPlaces.slice(0, -1).join(', ')} and ${wrongPlaces.at(-1)} are wrong.`;
    if (live && change?.action === 'hint' && state.revealed !== null) {
      return `Letter ${state.blanks[state.revealed] + 1} is “${state.letters[state.revealed]}”.`;
    }
  }

  function hint(): void {
    controls.assist();
    controls.act('hint');
  }

  return (
    <Stage
      board={
        <div className={styles.board}>
          <p className={styles.clue} id="clue" aria-live="polite">
            {state.clue}
          </p>
          <PhraseRow key={round.id} state={state} wrong={wrong} live={live} act={controls.act} />
        </div>
      }
      bar={
        <div className={styles.bar}>
          <Button onClick={hint} disabled={!live || state.revealed !== null}>
            Hint
          </Button>
          <Button onClick={controls.next}>Reset</Button>
        </div>
      }
      message={message()}
    />
  );
}

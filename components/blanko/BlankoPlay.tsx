import type { ReactNode } from 'react';
import type { PlayProps } from '@/components/table/level';
import { Stage } from '@/components/table/Stage';
import { Button } from '@/components/ui/Button';
import { type BlankoAction, type BlankoState, isRight } from '@/lib/games/blanko/rules';
import { counted } from '@/lib/games/words';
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
  const wrongCount = wrong.filter(Boolean).length;

  function message(): string | undefined {
    if (wrongCount > 0)
      return `Not quite: ${counted(wrongCount, 'letter is', 'letters are')} wrong.`;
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

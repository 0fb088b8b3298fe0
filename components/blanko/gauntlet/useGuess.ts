import { useEffect, useRef } from 'react';
import { useTable } from '@/components/table/context';
import { stateOf } from '@/lib/engine/round';
import { mayBeFree } from '@/lib/games/blanko/gauntletRules';
import type { GuessingState } from '@/lib/games/blanko/guessing';
import { loadWords, makesRealWords } from '@/lib/games/blanko/realWords';

/** Guesses in the gauntlet. A wrong guess that may be free waits for the word list, which loads from the first letter on. */
export function useGuess(state: GuessingState): () => void {
  const { session } = useTable();
  const words = useRef<ReadonlySet<string>>(undefined);
  const hasTyped = state.letters.some(Boolean);

  async function load(): Promise<ReadonlySet<string>> {
    return (words.current = await loadWords());
  }
  // If this fails, a guess asks again, and says so.
  useEffect(() => void (hasTyped && load().catch(() => {})), [hasTyped]);

  function judge(list: ReadonlySet<string>): void {
    // The player may have changed a letter while the list was loading.
    if (stateOf(session.store.getState().round) !== state) return;
    const isFree = makesRealWords(list, state.questions[state.current], state.letters);
    session.act(isFree ? 'freeGuess' : 'guess');
  }

  return () => {
    if (!mayBeFree(state)) return void session.act('guess');
    if (words.current) return judge(words.current);
    session.setNote('Fetching the word list…');
    load().then(judge, () =>
      session.setNote('The word list did not load. Check the connection, and guess again.'),
    );
  };
}

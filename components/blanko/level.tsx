import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import type { Game } from '@/lib/engine/game';
import type { Grades } from '@/lib/engine/stars';
import type { BlankoAction, BlankoEvent, BlankoState } from '@/lib/games/blanko/rules';
import { BlankoPlay } from './BlankoPlay';
import { INPUTS } from './inputs';
import { PhraseRow } from './PhraseRow';

export function presentBlanko(
  game: Game<BlankoState, BlankoAction, BlankoEvent> & { grades: Grades },
): Level<BlankoState, BlankoAction, BlankoEvent> {
  return {
    game,
    instruction: 'Read the clue, and type the missing letters.',
    inputs: () => INPUTS,
    alerts: { won: 'Correct!' },
    aspect: 1.6,
    extras: async () => (await import('./extras')).extrasFor(game.grades),
    show: async () => (await import('./effects')).show,
    Board: PhraseRow,
    Counters: ({ time }) => (
      <Counter name="Time" width={6}>
        {time}
      </Counter>
    ),
    Play: BlankoPlay,
  };
}

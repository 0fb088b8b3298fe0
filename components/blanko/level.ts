import type { Level } from '@/components/table/level';
import type { Game } from '@/lib/engine/game';
import { scoreOf } from '@/lib/engine/round';
import type { BlankoAction, BlankoEvent, BlankoState } from '@/lib/games/blanko/rules';
import { duration } from '@/lib/games/words';
import { BlankoPlay } from './BlankoPlay';
import { INPUTS } from './inputs';
import { PhraseRow } from './PhraseRow';

export function presentBlanko(
  game: Game<BlankoState, BlankoAction, BlankoEvent>,
): Level<BlankoState, BlankoAction, BlankoEvent> {
  return {
    game,
    instruction: 'Type the missing letters to complete the phrase.',
    help: [
      'Some letters of a phrase are missing. Read the clue and fill in every blank to win.',
      'Capitals and small letters count the same. You can paste all the letters at once.',
      'Hint reveals one letter, once a round. Reset deals another phrase.',
    ],
    inputs: INPUTS,
    alerts: { won: 'Correct!' },
    summary: (round) => `Solved “${round.start.phrase}” in ${duration(scoreOf(round))}`,
    cueFor: () => 'move',
    Board: PhraseRow,
    Play: BlankoPlay,
  };
}

import type { Level } from '@/components/table/level';
import type { Game } from '@/lib/engine/game';
import { scoreOf } from '@/lib/engine/round';
import type { BlankoAction, BlankoState } from '@/lib/games/blanko/rules';
import { duration } from '@/lib/games/words';
import { BlankoPlay } from './BlankoPlay';

export function presentBlanko(
  game: Game<BlankoState, BlankoAction>,
): Level<BlankoState, BlankoAction> {
  return {
    game,
    instruction: 'Type the missing letters to complete the phrase.',
    rules: [
      'Some letters of a phrase are missing. Read the clue and fill in every blank to win.',
      'Capitals and small letters count the same. You can paste all the letters at once.',
      'Hint reveals one letter, once a round. Reset deals another phrase.',
    ],
    keys: [
      ['A to Z', 'Fill a blank and move to the next'],
      ['Backspace', 'Clear a blank, or go back from an empty one'],
      ['← →', 'Move between blanks'],
    ],
    alerts: { won: 'Correct!' },
    summary: (round) => `Solved “${round.start.phrase}” in ${duration(scoreOf(round))}`,
    Play: BlankoPlay,
  };
}

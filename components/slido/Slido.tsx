'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/table/GameScreen';
import type { Level } from '@/components/table/level';
import { stateOf } from '@/lib/engine/round';
import { CATALOG } from '@/lib/games/catalog';
import { slido, type SlidoAction, type SlidoState } from '@/lib/games/slido/rules';
import { counted } from '@/lib/games/words';
import { answerFor, useSolutions } from '@/lib/stores/solutions';
import { SlidoPlay } from './SlidoPlay';

const classic: Level<SlidoState, SlidoAction> = {
  game: slido,
  instruction: 'Slide tiles into the gap to put the picture back together.',
  rules: [
    'Click or swipe a tile next to the gap to slide it in. Put the tiles in order, with the gap last, to win.',
    'Every deal can be solved. Try finishing the top row first, then the left column.',
    'Restart returns to the first position. Reset and Scramble deal a new one.',
    'Hint marks the next tile of the best known solution. Solve plays all of it, and counts no win.',
  ],
  keys: [['← ↑ → ↓', 'Slide a tile that way, once you have clicked the board or tabbed to it']],
  alerts: { won: 'Correct!' },
  summary(round) {
    const { moves, givenUpAt } = stateOf(round);
    if (givenUpAt) return 'Solved for you, so no win';
    const best = answerFor(useSolutions.getState().paths, round.start.first);
    return `Solved in ${counted(moves, 'move')}${best?.proven ? `, shortest ${best.moves.length}` : ''}`;
  },
  Play: SlidoPlay,
};

export function Slido(): ReactNode {
  return <GameScreen info={CATALOG.slido} first={classic} />;
}

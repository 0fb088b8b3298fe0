'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/address/GameScreen';
import type { Level } from '@/components/table/level';
import { stateOf } from '@/lib/engine/round';
import { SLIDO } from '@/lib/games/slido/manifest';
import { slido, type SlidoAction, type SlidoEvent, type SlidoState } from '@/lib/games/slido/rules';
import { counted } from '@/lib/games/words';
import { answerFor, useSolutions } from '@/lib/solver/cache';
import { SLIDES } from './inputs';
import { SlidoBoard } from './SlidoBoard';
import { SlidoPlay } from './SlidoPlay';

const classic: Level<SlidoState, SlidoAction, SlidoEvent> = {
  game: slido,
  instruction: 'Slide tiles into the gap to put the picture back together.',
  help: [
    'Click or swipe a tile next to the gap to slide it in. Put the tiles in order, with the gap last, to win.',
    'The arrow keys work once you have clicked the board, or tabbed to it.',
    'Every deal can be solved. Try finishing the top row first, then the left column.',
    'Restart returns to the first position. Reset and Scramble deal a new one.',
    'Hint marks the next tile of the best known solution. Solve plays all of it, and counts no win.',
  ],
  inputs: SLIDES,
  alerts: { won: 'Correct!' },
  summary(round) {
    const { moves, givenUpAt } = stateOf(round);
    if (givenUpAt) return 'Solved for you, so no win';
    const best = answerFor(useSolutions.getState().paths, round.start.first);
    return `Solved in ${counted(moves, 'move')}${best?.proven ? `, shortest ${best.moves.length}` : ''}`;
  },
  cueFor: () => 'move',
  Board: SlidoBoard,
  Play: SlidoPlay,
};

export function Slido(): ReactNode {
  return <GameScreen manifest={SLIDO} levels={{ classic }} />;
}

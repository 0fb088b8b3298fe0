// Usage: npm run check:stage -- NUMBER...
// Checks stages of Crusho's trail, and prints each one's line for __tests__/games/trailLines.json.
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { playOut, thoughtful } from '@/lib/games/crusho/trail/movers';
import { isDone } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { cellName } from '@/lib/games/crusho/names';
import { sizeOf } from '@/lib/engine/grid';
import { TRIES, winsAt } from './stageWins';

const FEWEST_WINS = 20;
const MOST_ATTEMPTS = 2000;

/** Swaps that win three stars, such as `c4r`: a cell, and the initial of its way. */
function threeStarLine(stage: number): string {
  const start = crushoTrail.deal({ seed: 0, stage });
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { actions, end } = playOut(start, thoughtful, attempt);
    if (!isDone(end) || crushoTrail.stars!(end, 0) < 3) continue;
    return actions
      .filter((action) => typeof action !== 'string')
      .map(({ cell, direction }) => cellName(cell, sizeOf(start.board)) + direction[0])
      .join(' ');
  }
  throw new Error(
    `None of ${MOST_ATTEMPTS} tries won three stars. Give it more moves, or another seed.`,
  );
}

function check(stage: number): void {
  if (!STAGES[stage - 1]) throw new Error(`Name a stage from 1 to ${STAGES.length}.`);
  const wins = winsAt(stage);
  console.log(
    `Of ${TRIES} tries, a random mover wins ${wins.random} and a thoughtful one ${wins.thoughtful}.`,
  );
  if (wins.thoughtful < FEWEST_WINS)
    throw new Error(`That is under ${FEWEST_WINS}. Give it more moves.`);
  console.log(`"${stage}": "${threeStarLine(stage)}",`);
}

for (const word of process.argv.length > 2 ? process.argv.slice(2) : ['?']) {
  try {
    check(Number(word));
  } catch (error) {
    console.error(`Stage ${word}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

// Tetro's solver on a file of questions whose answers are known, beside another solver.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { puzzler } from '@/lib/games/tetro/puzzle/puzzler';
import { tetroPuzzles } from '@/lib/games/tetro/puzzle/rules';
import { median, quantile, rounded, sum, timed } from './figures';

interface Answer {
  isSolvable: boolean;
  ms: number;
}

/** The time includes finding the keys for each piece. A solution is then played through the level's rules. */
function ourAnswer([board, pieces, hold]: string[]): Answer {
  const read = tetroPuzzles.parameters.read(new URLSearchParams({ board, pieces, hold }))!;
  if ('problem' in read) throw new Error(`${board}: ${read.problem}`);
  const start = tetroPuzzles.deal({ seed: 0, ...read.value });
  const { value: found, ms } = timed(() => puzzler.solve(start));
  if (found === 'unproven') throw new Error(`${board} ${pieces} is beyond the search's limit.`);
  if (found === 'impossible') return { isSolvable: false, ms };
  const end = found
    .flatMap(({ actions }) => actions)
    .reduce((state, action) => tetroPuzzles.step(state, action)!, start);
  if (tetroPuzzles.status(end) !== 'won')
    throw new Error(`The solution of ${board} ${pieces} does not work.`);
  return { isSolvable: true, ms };
}

function peerAnswers(command: string, file: string): Answer[] {
  const lines = execSync(`${command} ${JSON.stringify(file)}`, { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines.map((line) => ({
    isSolvable: line.startsWith('yes'),
    ms: Number(line.split(' ')[1]),
  }));
}

export function measurePerfectClears(file: string, peer?: string): void {
  const questions = readFileSync(file, 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
  const figuresOf = (answers: Answer[]): object => {
    const times = answers.map(({ ms }) => ms);
    return {
      [`right of ${questions.length}`]: answers.filter(
        ({ isSolvable }, place) => isSolvable === (questions[place][3] === 'yes'),
      ).length,
      'total s': rounded(sum(times) / 1000, 1),
      'median ms': rounded(median(times), 1),
      '95% ms': rounded(quantile(times, 0.95)),
      'worst ms': rounded(quantile(times, 1)),
    };
  };
  console.table({
    Arcado: figuresOf(questions.map(ourAnswer)),
    ...(peer && { peer: figuresOf(peerAnswers(peer, file)) }),
  });
}

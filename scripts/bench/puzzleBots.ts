// Bots that try a puzzle once, without its solver.
import { DIRECTIONS } from '@/lib/engine/grid';
import type { Random } from '@/lib/engine/random';
import { answerOf } from '@/lib/games/blanko/guessing';
import { type Guess, isMiss, marksFor } from '@/lib/games/blanko/marks';
import type { BlankoPuzzle } from '@/lib/games/blanko/puzzle/rules';
import { countCandies, heapOf, type HeapPuzzle } from '@/lib/games/crusho/puzzle/heap';
import { outcomesOf, strandedIn } from '@/lib/games/crusho/puzzle/search';
import { type SlidoPuzzle, stepsFromGoal } from '@/lib/games/slido/puzzle/rules';
import { shortest } from '@/lib/games/slido/puzzle/search';
import { slide } from '@/lib/games/slido/tiles';
import { untidinessOf } from '@/lib/games/tetro/puzzle/prospects';
import { tetroPuzzles } from '@/lib/games/tetro/puzzle/rules';
import {
  afterMove,
  hasProspects,
  movesFrom,
  openingsOf,
  termsOf,
} from '@/lib/games/tetro/puzzle/search';
import type { TetroPuzzle } from '@/lib/games/tetro/puzzle/text';
import { commonestWords, createGuesser } from './guesser';

/** Says whether it solved the puzzle. */
export type Bot = (puzzle: never, random: Random) => boolean;

interface Tree<Node> {
  root: Node;
  /** The positions one move on, without any that is plainly lost. */
  next(node: Node): Node[];
  isSolved(node: Node): boolean;
  /** Less looks better. */
  cost(node: Node): number;
}

/** Always makes the move that leads to the best-looking position `depth` moves on. Of equals it takes any. */
function looksAhead<Node>(
  { root, next, isSolved, cost }: Tree<Node>,
  depth: number,
  random: Random,
): boolean {
  const best = (node: Node, left: number): number =>
    isSolved(node)
      ? -Infinity
      : left === 0
        ? cost(node)
        : Math.min(...next(node).map((one) => best(one, left - 1)));
  let node = root;
  while (!isSolved(node)) {
    const options = random.shuffled(next(node));
    if (options.length === 0) return false;
    const costs = options.map((one) => best(one, depth - 1));
    node = options[costs.indexOf(Math.min(...costs))];
  }
  return true;
}

function slidoTree({
  tiles,
  targets,
}: SlidoPuzzle): Tree<{ tiles: SlidoPuzzle['tiles']; gapWas: number; left: number }> {
  return {
    root: {
      tiles,
      gapWas: -1,
      left: shortest({ tiles, targets }, Infinity, { positions: Infinity }).length,
    },
    next: (node) =>
      DIRECTIONS.flatMap((move) => {
        const after = node.left > 0 && slide(node.tiles, move);
        return after && after[node.gapWas] !== 0
          ? { tiles: after, gapWas: node.tiles.indexOf(0), left: node.left - 1 }
          : [];
      }),
    isSolved: (node) => stepsFromGoal({ ...node, targets }) === 0,
    cost: (node) => stepsFromGoal({ ...node, targets }),
  };
}

function tetroTree(puzzle: TetroPuzzle): Tree<ReturnType<typeof afterMove>> {
  const start = tetroPuzzles.start(puzzle);
  const terms = termsOf(start);
  return {
    root: openingsOf(start).at(-1)!,
    next: (node) =>
      movesFrom(node, terms)
        .map((move) => afterMove(node, move, terms))
        .filter((after) => after.left === 0 || hasProspects(after, terms)),
    isSolved: ({ left }) => left === 0,
    cost: ({ columns }) => untidinessOf(columns),
  };
}

function crushoTree({
  rows,
  swaps,
}: HeapPuzzle): Tree<{ board: ReturnType<typeof heapOf>; left: number }> {
  return {
    root: { board: heapOf(rows), left: swaps },
    next: ({ board, left }) =>
      (left > 0 ? outcomesOf(board) : []).flatMap((after) =>
        strandedIn(after.board) ? [] : { board: after.board, left: left - 1 },
      ),
    isSolved: ({ board }) => countCandies(board) === 0,
    cost: ({ board }) => countCandies(board),
  };
}

function lookingBots<Puzzle, Node>(treeOf: (puzzle: Puzzle) => Tree<Node>): Record<string, Bot> {
  return Object.fromEntries(
    [1, 2, 3].map((depth) => [
      `${depth} ahead`,
      (puzzle: Puzzle, random: Random) => looksAhead(treeOf(puzzle), depth, random),
    ]),
  );
}

function guessingBots(dictionary: string): Record<string, Bot> {
  const words = commonestWords(dictionary);
  return Object.fromEntries(
    [2000, 8000, 30_000].map((count) => {
      const guesser = createGuesser(words.slice(0, count).join('\n'), dictionary);
      function bot({ phrase, clue, blanks }: BlankoPuzzle): boolean {
        const pattern = phrase.replace(/./g, (letter, place) =>
          blanks.includes(place) ? '_' : letter,
        );
        const guesses: Guess[] = [];
        while (guesses.length < 3 && guesses.every(isMiss)) {
          const letters = guesser({ pattern, guesses, clue });
          if (letters.length === 0) return false;
          guesses.push({ letters, marks: marksFor(answerOf({ phrase, blanks }), letters) });
        }
        return !guesses.every(isMiss);
      }
      return [`${count} words`, bot];
    }),
  );
}

/** Each game's bots, by name. Blanko has none without a dictionary. */
export function botsOf(dictionary: string): Record<string, Record<string, Bot>> {
  return {
    blanko: dictionary ? guessingBots(dictionary) : {},
    slido: lookingBots(slidoTree),
    tetro: lookingBots(tetroTree),
    crusho: lookingBots(crushoTree),
  };
}

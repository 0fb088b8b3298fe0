import { useState } from 'react';
import { useTable } from '@/components/table/context';
import { range } from '@/lib/engine/grid';
import { type Round, stateOf } from '@/lib/engine/round';
import { type GauntletState, isLocked } from '@/lib/games/blanko/gauntletRules';
import type { Puzzle } from '@/lib/games/blanko/puzzles';
import { lettersOf } from '@/lib/games/blanko/rules';
import { scriptWarning } from '../spelling';
import type { Command } from './inputs';

/** Where the next letter goes, and the ways to change that. */
export interface Typing {
  cursor: number;
  moveTo(blank: number): void;
  /** `text` is what is typed or pasted, for the command that types. */
  run(command: Command, text?: string): void;
}

/** The one path for a real keyboard, the one on the screen and pasted text. */
export function useTyping(round: Round<GauntletState>): Typing {
  const { session } = useTable();
  const { puzzles, current, letters } = stateOf(round);
  const puzzle = puzzles[current];
  const open = range(letters.length).filter((blank) => !isLocked(puzzle, blank));

  // A guess makes a new list of guesses, and so sends the cursor back to the first empty blank.
  const [chosen, setChosen] = useState<{ after: Puzzle['guesses']; blank: number }>();
  const cursor =
    chosen?.after === puzzle.guesses
      ? chosen.blank
      : (open.find((blank) => !letters[blank]) ?? open[open.length - 1]);

  function moveTo(blank: number | undefined): void {
    if (blank !== undefined && open.includes(blank)) setChosen({ after: puzzle.guesses, blank });
  }

  function type(text: string): void {
    const given = lettersOf(text.normalize('NFD').replace(/\p{M}/gu, '')).filter((letter) =>
      /[a-z]/.test(letter),
    );
    if (given.length === 0 && scriptWarning(text)) return session.tell(scriptWarning(text));
    const isPhrase = given.length === lettersOf(puzzle.phrase).length;
    const typed = isPhrase
      ? open.map((blank) => given[lettersOf(puzzle.phrase.slice(0, puzzle.blanks[blank])).length])
      : given;
    const fillsAll = typed.length === open.length;
    const targets = open.filter((blank) => fillsAll || blank >= cursor);
    targets
      .slice(0, typed.length)
      .forEach((blank, index) => session.act({ blank, letter: typed[index] }));
    moveTo(targets[typed.length] ?? targets.at(-1));
  }

  function erase(): void {
    const blank = letters[cursor] ? cursor : open.findLast((other) => other < cursor);
    if (blank !== undefined) session.act({ blank, letter: '' });
    moveTo(blank);
  }

  function guess(): void {
    const empty = letters.indexOf('');
    if (puzzle.guesses.some((made) => String(made.letters) === String(letters)))
      return session.tell('You have tried that. Change a letter.');
    if (empty < 0) return void session.act('guess');
    session.tell('Fill every blank before you guess.');
    moveTo(empty);
  }

  const commands: Record<Command, (text: string) => void> = {
    type,
    erase,
    guess,
    clue: () => session.act('clue'),
    back: () => moveTo(open.findLast((blank) => blank < cursor)),
    on: () => moveTo(open.find((blank) => blank > cursor)),
  };
  return { cursor, moveTo, run: (command, text = '') => commands[command](text) };
}

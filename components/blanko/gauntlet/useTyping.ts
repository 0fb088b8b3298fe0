import { useState } from 'react';
import { useTable } from '@/components/table/context';
import { useInputs } from '@/components/ui/useInputs';
import { isRightToLeft } from '@/lib/engine/direction';
import { range } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';
import { lastMove, type Round, stateOf } from '@/lib/engine/round';
import {
  type GuessingState,
  isLocked,
  letterPlaces,
  type Question,
  tilesOf,
} from '@/lib/games/blanko/guessing';
import { lettersOf } from '@/lib/games/blanko/rules';
import { scriptWarning } from '../spelling';
import { type Command, INPUTS } from './inputs';

/** Where the next letter goes, and the ways to change that. */
export interface Typing {
  cursor: number;
  moveTo(blank: number): void;
  /** `text` is what is typed or pasted, for the command that types. */
  run(command: Command, text?: string): void;
}

/** How a level's letters are typed. */
export interface Script {
  lettersIn(text: string): Parsed<string[]>;
  /** The action that puts a letter in a blank, or with none empties it. */
  actionFor(blank: number, letter: string): unknown;
}

const ENGLISH: Script = {
  lettersIn(text) {
    const plain = lettersOf(text.normalize('NFD').replace(/\p{M}/gu, ''));
    const value = plain.filter((letter) => /[a-z]/.test(letter));
    const problem = value.length === 0 && scriptWarning(text);
    return problem ? { problem } : { value };
  },
  actionFor: (blank, letter) => ({ blank, letter }),
};

/** Someone may type the whole phrase, of which only the letters for these blanks are wanted. */
export function lettersFor(
  question: Question,
  blanks: readonly number[],
  given: string[],
): string[] {
  const places = letterPlaces(tilesOf(question));
  return given.length === places.length
    ? blanks.map((blank) => given[places.indexOf(question.blanks[blank])])
    : given;
}

/**
 * The one path for a real keyboard, the one on the screen and pasted text. There is none unless the round is `live`.
 * @param submit Makes a guess of a full set of blanks.
 */
export function useTyping(
  round: Round<GuessingState>,
  live: boolean,
  submit: () => void,
  script = ENGLISH,
): Typing | undefined {
  const { session } = useTable();
  const { questions, current, letters } = stateOf(round);
  const question = questions[current];
  const open = range(letters.length).filter((blank) => !isLocked(question, blank));

  // A guess makes a new list of guesses, and so sends the cursor back to the first empty blank.
  const [chosen, setChosen] = useState<{ after: Question['guesses']; blank: number }>();
  const cursor =
    chosen?.after === question.guesses
      ? chosen.blank
      : (open.find((blank) => !letters[blank]) ?? open[open.length - 1]);

  function moveTo(blank: number | undefined): void {
    if (blank !== undefined && open.includes(blank)) setChosen({ after: question.guesses, blank });
  }

  function type(text: string): void {
    const given = script.lettersIn(text);
    if ('problem' in given) return session.setNote(given.problem);
    const typed = lettersFor(question, open, given.value);
    const fillsAll = typed.length === open.length;
    const targets = open.filter((blank) => fillsAll || blank >= cursor);
    targets
      .slice(0, typed.length)
      .forEach((blank, index) => session.act(script.actionFor(blank, typed[index])));
    moveTo(targets[typed.length] ?? targets.at(-1));
  }

  function erase(): void {
    const blank = letters[cursor] ? cursor : open.findLast((other) => other < cursor);
    if (blank !== undefined) session.act(script.actionFor(blank, ''));
    moveTo(blank);
  }

  function guess(): void {
    const empty = letters.indexOf('');
    // A second press of a right guess leaves that guess's points on show.
    if (lastMove(round)?.action === 'guess' && question.guesses.length === 0) return;
    if (question.guesses.some((made) => String(made.letters) === String(letters)))
      return session.setNote('You have tried that. Change a letter.');
    if (empty < 0) return submit();
    session.setNote('Fill every blank before you guess.');
    moveTo(empty);
  }

  const beside = [open.findLast((blank) => blank < cursor), open.find((blank) => blank > cursor)];
  const [left, right] = isRightToLeft(question.phrase) ? beside.toReversed() : beside;
  const commands: Record<Command, (text: string) => void> = {
    type,
    erase,
    guess,
    clue: () => session.act('clue'),
    back: () => moveTo(left),
    on: () => moveTo(right),
  };

  // For keys that are pressed with the focus outside the phrase.
  useInputs(INPUTS, (command, { key }) => {
    if (live) commands[command](key);
    return live;
  });
  return live
    ? { cursor, moveTo, run: (command, text = '') => commands[command](text) }
    : undefined;
}

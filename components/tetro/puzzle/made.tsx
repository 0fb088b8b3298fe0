import { type ReactNode } from 'react';
import { MadeTitle } from '@/components/made/MadeTitle';
import { useSearch } from '@/components/made/useSearch';
import { useHelp } from '@/components/puzzle/useHelp';
import { useSolver } from '@/components/puzzle/useSolver';
import { useTable } from '@/components/table/context';
import type { LevelView, PlayProps } from '@/components/table/levelView';
import { Button } from '@/components/ui/Button';
import { focusBoard } from '@/components/ui/focus';
import { dealAddress } from '@/lib/engine/address';
import { pluralize } from '@/lib/engine/format';
import { lengthOf, scoreOf, statusOf } from '@/lib/engine/round';
import { lengthBeforeLastMove } from '@/lib/engine/takingBack';
import type { TetroEvent } from '@/lib/games/tetro/events';
import { tetroMade } from '@/lib/games/tetro/made';
import { type PuzzleAction, type PuzzleState, tetroPuzzles } from '@/lib/games/tetro/puzzle/rules';
import type { PieceMark } from '@/lib/games/tetro/well';
import { goalOf, Play, SCREEN } from './screen';

function MadePlay(props: PlayProps<PuzzleState, PuzzleAction, TetroEvent>): ReactNode {
  const { round, live, board } = props;
  const { session, go } = useTable();
  // The maker's page has proven it, but a link may have been written by hand.
  const proof = useSearch('tetro', 'solve', lengthOf(round) > 0 && round.start);
  const { hint, hasFailed, giveHint } = useHelp(tetroPuzzles, round, useSolver('tetro'));
  const hasBegun = board.state.placed > 0;

  function message(): string {
    if (proof === 'impossible') return 'This puzzle has no solution.';
    if (hint) return hint.reason;
    if (hasFailed) return `The search found no way on from here.${hasBegun ? ' Try Undo.' : ''}`;
    const doubt = proof === 'unproven' ? ' It is unproven: it is too large to search.' : '';
    return `Goal: ${goalOf(round.start)}.${doubt}`;
  }

  function askForHint(): void {
    giveHint();
    focusBoard();
  }

  function undo(): void {
    session.takeBack(lengthBeforeLastMove(tetroPuzzles, round));
    focusBoard();
  }

  const restart = (): void => go(dealAddress(round.rules, round.deal), { afresh: true });
  return (
    <Play
      {...props}
      hint={hint?.mark as PieceMark | undefined}
      message={message()}
      rating={null}
      help={
        <>
          <Button disabled={!live} onClick={askForHint}>
            Hint
          </Button>
          <Button disabled={!live || !hasBegun} onClick={undo}>
            Undo
          </Button>
        </>
      }
      skip={
        <Button disabled={!hasBegun} onClick={restart}>
          Restart
        </Button>
      }
    />
  );
}

export const made: LevelView<PuzzleState, PuzzleAction, TetroEvent> = {
  ...SCREEN,
  rules: tetroMade,
  instruction: <MadeTitle />,
  loadHelp: async () => (await import('./help')).madeHelp,
  summary: (round) =>
    statusOf(round) === 'won'
      ? `Solved with ${pluralize(scoreOf(round), 'piece')}`
      : `Out of pieces. The goal: ${goalOf(round.start)}`,
  // A new key gives each round its own searches.
  Play: (props) => <MadePlay key={props.round.id} {...props} />,
  Transcript: ({ round }) => <p>{`Goal: ${goalOf(round.start)}`}</p>,
};

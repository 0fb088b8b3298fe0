import { type ReactNode, useEffect } from 'react';
import { usePlayer } from '@/components/player/context';
import { Counter } from '@/components/table/Counter';
import type { PlayProps } from '@/components/table/levelView';
import { Button } from '@/components/ui/Button';
import { focusBoard } from '@/components/ui/focus';
import { statusOf } from '@/lib/engine/round';
import { preparePuzzle } from '@/lib/session/nextPuzzle';
import { ratingAfter } from '@/lib/stats/rating';
import styles from './Puzzle.module.css';
import type { PuzzleLevel } from './puzzleLevel';
import { puzzleAddress, requestOf } from './request';
import { useAttempts } from './useAttempts';
import { useCoaching } from './useCoaching';
import { useHelp } from './useHelp';
import { useSolver } from './useSolver';
import { useVerdicts } from './useVerdicts';
import { WayButton } from './WayButton';

const ATTEMPTS_OF_A_NEWCOMER = 3;

/** One puzzle in play: its verdicts, its help and the player's rating, around a game's own screen. */
export function PuzzleRound({ level, ...props }: PlayProps & { level: PuzzleLevel }): ReactNode {
  const { round, live, board } = props;
  const { rules } = level;
  const player = usePlayer();
  const solve = useSolver(rules.level.game.id);
  const { proof, isWrong, wrongState } = useVerdicts(rules, round, live, solve);
  const { hint, isShowing, hasFailed, giveHint, showMe } = useHelp(rules, round, solve);
  const attempts = useAttempts(rules.level.game.id);
  const coaching = useCoaching(round, showMe);
  const canPlay = live && !isWrong && !isShowing && !coaching?.isShown;
  const canAsk = canPlay && proof !== 'impossible' && !rules.due(board.state);

  const isSolved = statusOf(round) === 'won';
  useEffect(() => {
    // If this fails, so does the deal that asks for it, and that says so.
    if (isSolved && !coaching)
      preparePuzzle(player, rules.level, requestOf(round.deal)).catch(() => {});
  }, [isSolved, coaching, player, rules, round.deal]);

  function message(): ReactNode {
    if (coaching?.isShown) return coaching.tip;
    if (proof === 'impossible') return 'This puzzle has no solution.';
    if (isWrong) return <span className={styles.wrong}>{level.mistake(wrongState)}</span>;
    if (hint) return hint.reason;
    if (hasFailed) return 'The search found no way on from here within its limit.';
    if (wrongState) return `${level.mistake(wrongState)} Taken back: try again.`;
    if (coaching) return coaching.tip;
    if (proof === 'unproven') return 'This puzzle is unproven: it is too large to search.';
    if (!live || rules.movesMade(board.state) > 0) return;
    const { theme } = requestOf(round.deal);
    if (!round.deal.rated)
      return `Practice${theme ? ` at “${theme}”` : ''}: this one is not rated.`;
    if (attempts.length < ATTEMPTS_OF_A_NEWCOMER)
      return 'Take your time. A mistake or a hint lowers your rating.';
  }

  const [counter, figure] = coaching?.counter ?? ['Rating', ratingAfter(attempts)];
  const next = { name: isSolved ? 'Next' : 'Skip', query: puzzleAddress(requestOf(round.deal)) };

  /** The keys go on working after a button has been pressed. */
  const thenBoard = (task: () => void) => (): void => {
    task();
    focusBoard();
  };

  return (
    <level.Play
      {...props}
      live={canPlay}
      board={{ ...board, act: canPlay ? board.act : undefined }}
      hint={isWrong ? undefined : hint?.mark}
      solutionLength={Array.isArray(proof) ? proof.length : undefined}
      message={message()}
      rating={
        <Counter name={counter} width={4}>
          {figure}
        </Counter>
      }
      help={
        <>
          <Button disabled={!canAsk} onClick={thenBoard(giveHint)}>
            Hint
          </Button>
          <Button disabled={!canAsk} onClick={thenBoard(showMe)}>
            Show me
          </Button>
        </>
      }
      skip={<WayButton way={coaching?.exit ?? next} />}
    />
  );
}

import { useEffect, useEffectEvent, useState } from 'react';
import { useTable } from '@/components/table/context';
import type { PuzzleRules } from '@/lib/engine/puzzle';
import type { Found, SolutionMove } from '@/lib/engine/puzzler';
import { type Round, stateOf } from '@/lib/engine/round';
import { lengthBeforeLastMove } from '@/lib/engine/takingBack';
import type { Solve } from './useSolver';

/** A wrong move stays on the board for this long before it is taken back. */
const WRONG_MOVE_MS = 900;

export interface Verdicts {
  /** What the search found from the first position. It is undefined until it has ended. */
  proof?: Found<SolutionMove>;
  /** The state after the last move, if that put the goal out of reach, and whether it is still on the board. */
  wrongState?: unknown;
  isWrong: boolean;
}

/** Has the puzzle and each move judged, and takes back a move after which the goal is out of reach. */
export function useVerdicts(
  rules: PuzzleRules,
  round: Round,
  live: boolean,
  solve: Solve,
): Verdicts {
  const { session } = useTable();
  const [proof, setProof] = useState<Verdicts['proof']>();
  const [isWrong, setIsWrong] = useState(false);
  const [takenBack, setTakenBack] = useState<{ from: unknown; moves: number }>();
  const state = stateOf(round);
  const moves = rules.movesMade(state);
  const isToBeJudged =
    live &&
    moves > rules.movesMade(round.start) &&
    !rules.due(state) &&
    proof !== undefined &&
    proof !== 'impossible';

  useEffect(() => void solve(round.start).then(setProof), [solve, round.start]);

  const judge = useEffectEvent(() => solve(state));
  useEffect(() => {
    if (!isToBeJudged) return;
    let isCurrent = true;
    void judge().then((found) => {
      if (!isCurrent || found !== 'impossible') return;
      session.assist();
      setIsWrong(true);
    });
    return () => {
      isCurrent = false;
    };
  }, [isToBeJudged, moves, session]);

  const takeBack = useEffectEvent(() => {
    session.takeBack(lengthBeforeLastMove(rules, round));
    setIsWrong(false);
    setTakenBack({ from: state, moves: moves - 1 });
  });
  useEffect(
    () => (isWrong ? session.after(WRONG_MOVE_MS, () => takeBack()) : undefined),
    [isWrong, session],
  );

  if (takenBack && moves > takenBack.moves) setTakenBack(undefined);
  return { proof, isWrong, wrongState: isWrong ? state : takenBack?.from };
}

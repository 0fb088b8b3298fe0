import { useEffect, useState } from 'react';
import { useTable } from '@/components/table/context';
import type { PuzzleRules } from '@/lib/engine/puzzle';
import type { SolutionMove } from '@/lib/engine/puzzler';
import { type Round, stateOf } from '@/lib/engine/round';
import type { Solve } from './useSolver';

/** `Show me` waits this long before a move, and this long between the actions of one. */
const [BEFORE_MOVE_MS, BEFORE_ACTION_MS] = [550, 220];

export interface Help {
  /** The next move, if the player has asked for it or it is being shown. */
  hint?: SolutionMove;
  isShowing: boolean;
  /** The last search for help found nothing within its limit. */
  hasFailed: boolean;
  giveHint(): void;
  showMe(): void;
}

/** `Hint` and `Show me`. Either makes the puzzle count as missed. */
export function useHelp(rules: PuzzleRules, round: Round, solve: Solve): Help {
  const { session } = useTable();
  const state = stateOf(round);
  const moves = rules.movesMade(state);
  const [answer, setAnswer] = useState<{ moves: number; hint?: SolutionMove }>();
  /** The actions that are still to be shown, each with the move that it belongs to. */
  const [script, setScript] = useState<{ action: unknown; move: SolutionMove; wait: number }[]>([]);

  async function ask(): Promise<SolutionMove[]> {
    const found = await solve(state);
    // The player may have moved on meanwhile.
    if (stateOf(session.store.getState().round) !== state) return [];
    const solution = Array.isArray(found) ? found : [];
    if (solution.length > 0) session.assist();
    setAnswer({ moves, hint: solution[0] });
    return solution;
  }

  async function showMe(): Promise<void> {
    const steps = (await ask()).flatMap((move) =>
      move.actions.map((action, place) => ({
        action,
        move,
        wait: place ? BEFORE_ACTION_MS : BEFORE_MOVE_MS,
      })),
    );
    setScript(steps.filter(({ action }) => !rules.isAutomatic(action)));
  }

  const isAtRest = !rules.due(state);
  useEffect(() => {
    if (script.length === 0 || !isAtRest) return;
    return session.after(script[0].wait, () =>
      setScript(session.act(script[0].action) ? script.slice(1) : []),
    );
  }, [script, isAtRest, session]);

  const current = answer?.moves === moves ? answer : undefined;
  return {
    hint: isAtRest ? (script[0]?.move ?? current?.hint) : undefined,
    isShowing: script.length > 0,
    hasFailed: current !== undefined && !current.hint,
    giveHint: () => void ask(),
    showMe: () => void showMe(),
  };
}

import type { CSSProperties, ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import type { LevelView } from '@/components/table/levelView';
import { lazyPart } from '@/components/ui/lazyPart';
import { pluralize } from '@/lib/engine/format';
import { scoreOf } from '@/lib/engine/round';
import { shownRound } from '@/lib/session/shownRound';
import styles from './Puzzle.module.css';
import type { PuzzleLevel } from './puzzleLevel';
import { PuzzleRound } from './PuzzleRound';
import { makeDeal, puzzleAddress, requestOf } from './request';

const PuzzleCard = lazyPart(async () => (await import('./PuzzleCard')).PuzzleCard);
const ThemePage = lazyPart(async () => (await import('./ThemePage')).ThemePage);

/** Makes a game's `puzzles` level. */
export function puzzleView<State, Action, Event, Mark>(
  level: PuzzleLevel<State, Action, Event, Mark>,
): LevelView<State, Action, Event> {
  const { rules, themes, MenuItems } = level;

  function Goal(): ReactNode {
    const start = useSession((state) => shownRound(state).start) as State;
    const words = `Goal: ${level.goal(start)}`;
    return (
      <b className={styles.goal} style={{ '--length': words.length } as CSSProperties}>
        {words}
      </b>
    );
  }

  return {
    ...level,
    instruction: <Goal />,
    summary: (round) => `Solved in ${pluralize(scoreOf(round), 'move')}`,
    makeDeal: (...address) => makeDeal(rules, themes, ...address),
    nextAddress: ({ round }) => puzzleAddress(requestOf(round?.deal)),
    // A new key gives each puzzle its own verdicts, and ends the searches of the last.
    Play: (props) => <PuzzleRound key={props.round.id} level={level} {...props} />,
    Card: ({ ending }) => <PuzzleCard ending={ending} level={level} />,
    Transcript: ({ round }) => <p>{`Goal: ${level.goal(round.start)}`}</p>,
    MenuItems: ({ close }) => (
      <>
        <ThemePage themes={themes} onChoose={close} />
        {MenuItems && <MenuItems close={close} />}
      </>
    ),
  };
}

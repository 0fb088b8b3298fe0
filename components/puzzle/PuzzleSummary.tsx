import { type ReactNode, useEffect, useState } from 'react';
import type { Round } from '@/lib/engine/round';
import type { Rated } from '@/lib/engine/rules';
import type { Ending } from '@/lib/session/sessionTypes';
import type { Attempt } from '@/lib/stats/attempts';
import { ratingsAlong } from '@/lib/stats/rating';
import type { Result } from '@/lib/stats/result';
import { startPuzzleWorker } from '@/lib/workers/puzzleWorker';
import styles from './Puzzle.module.css';
import type { Themes } from './request';
import { useAttempts } from './useAttempts';

type About = Pick<Rated, 'rating' | 'theme'>;

/** The rating and the theme of a round's puzzle, once a search has found them. */
function useAssessment(round: Round | null): About | undefined {
  const [found, setFound] = useState<{ of: Round; about?: About }>();
  useEffect(() => {
    if (!round) return;
    const worker = startPuzzleWorker(round.rules.level.game.id);
    // A puzzle that cannot be assessed goes without a theme.
    worker
      .ask('assess', round.deal.puzzle)
      .then(
        (about) => setFound({ of: round, about }),
        () => {},
      )
      .finally(worker.stop);
    return worker.stop;
  }, [round]);
  return found?.of === round ? found.about : undefined;
}

function changeText({ rated, assisted }: Result, attempts: readonly Attempt[]): string {
  if (!rated) return 'Practice: your rating stays';
  const place = attempts.findIndex(({ at }) => at === rated.at);
  if (place < 0) return assisted ? 'It counts as missed' : 'At the first try';
  const [before, after] = ratingsAlong(attempts).slice(place);
  const change = `${assisted ? '−' : '+'}${Math.abs(after - before)}`;
  return `${assisted ? 'Counts as missed:' : 'Your'} rating ${after} (${change})`;
}

/** What a puzzle did to the player's rating, and what its idea was. */
export function PuzzleSummary({ ending, themes }: { ending: Ending; themes: Themes }): ReactNode {
  const { result, round } = ending;
  const attempts = useAttempts(result.game);
  const about = useAssessment(result.rated ? null : round) ?? result.rated;
  return (
    <>
      <p className={styles.change}>{changeText(result, attempts)}</p>
      <p className={styles.about}>
        {about && (
          <>
            <b>{`Theme: ${about.theme}, difficulty ${Math.round(about.rating)}. `}</b>
            <span>{themes[about.theme]}</span>
          </>
        )}
      </p>
    </>
  );
}

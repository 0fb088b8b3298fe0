import { useEffect } from 'react';
import { confetti } from '@/components/effects/particles';
import { useLazy } from '@/components/ui/useLazy';
import type { LevelInfo } from '@/lib/engine/manifest';
import type { Round } from '@/lib/engine/round';
import { scoreText } from '@/lib/games/words';
import { recordFor } from '@/lib/session/judging';
import type { Ending } from '@/lib/session/session';
import { lead } from '@/lib/stats/records';
import { useTable } from '../context';
import { raceTitle, roundWords } from '../race/raceWords';
import { rivalOn } from '../race/rival';

const celebrated = new WeakSet<Ending>();

interface Verdict {
  /** Of a race: the rival's round, who won, and how the rival did. */
  race?: { round: Round; title: string; rival: string };
  summary: string;
  /** The new record, or why it set none, or else the one that stands. */
  record?: string;
  isRecord: boolean;
}

function recordText({ result, practice }: Ending, { measure }: LevelInfo): string | undefined {
  const { beat, score, assisted, again } = result;
  if (practice) return 'Practice: it counts no win';
  if (beat === score) return 'New record';
  if (beat !== undefined) return `New record, by ${scoreText(measure, lead(measure, score, beat))}`;
  if (assisted || again) return `No record: ${assisted ? 'assisted' : 'played again'}`;
  const record = recordFor(result, measure);
  return record === undefined ? undefined : `Record: ${scoreText(measure, record)}`;
}

/** An ended round in words. With `celebrates`, a record that has just been set throws confetti, once. */
export function useVerdict(ending: Ending, celebrates: boolean): Verdict {
  const { manifest, level, shared } = useTable();
  const extras = useLazy(level.extras);
  const { result, round, past } = ending;
  const info = manifest.levels.find(({ id }) => id === result.level)!;
  const rival = rivalOn(shared, round?.deal);
  const isRecord = result.beat !== undefined;
  // Any first round sets a record.
  const isFeat = isRecord && (result.beat !== result.score || result.stars !== 0);

  useEffect(() => {
    if (!celebrates || !isFeat || past || celebrated.has(ending)) return;
    celebrated.add(ending);
    confetti();
  }, [celebrates, isFeat, past, ending]);

  const summary = round && extras ? extras.summary(round) : scoreText(info.measure, result.score);
  const race =
    round && rival && extras && !ending.practice
      ? {
          round: rival,
          title: raceTitle([round, rival], info.measure, extras.course),
          rival: `Rival: ${roundWords(rival, info.measure)}`,
        }
      : undefined;
  return { race, summary, record: recordText(ending, info), isRecord };
}

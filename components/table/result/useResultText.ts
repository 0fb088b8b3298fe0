import { useEffect } from 'react';
import { confetti } from '@/components/effects/particles';
import { useKnownRounds } from '@/components/player/context';
import type { Measure } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import { gapText, scoreText } from '@/lib/engine/scores';
import type { Ending } from '@/lib/session/sessionTypes';
import { figureText } from '@/lib/stats/outcome';
import { recordMargin } from '@/lib/stats/recordMargin';
import { ranked } from '@/lib/stats/records';
import { ofVariant, type Result } from '@/lib/stats/result';
import { useTable } from '../context';
import { raceTitle, roundWords } from '../race/raceWords';
import { useFirstTry } from '../race/useFirstTry';
import { useRivalName } from '../race/useRivalName';

const celebrated = new WeakSet<Ending>();

export interface Race {
  /** The player's first try, which is the one that is compared. */
  mine: Round;
  title: string;
  /** How that try went, if it was not this round, and how the rival did. */
  firstTry?: string;
  rival: string;
}

interface ResultText {
  race?: Race;
  summary: string;
  /** The new record, or why it set none, or else the one that stands. */
  record?: string;
  isRecord: boolean;
}

function recordText(
  { result, practice }: Ending,
  ofItsVariant: readonly Result[],
  measure: Measure,
): string | undefined {
  if (result.puzzle ?? result.made) return;
  if (practice) return 'Practice: it counts no win';
  if (result.outcome !== 'lost') {
    if (result.assisted) return 'No record: assisted';
    if (result.again) return 'No record: played again';
  }
  const [record] = ranked(ofItsVariant, measure);
  return (
    record && `Record: ${figureText(measure, { ...record, score: record.best ?? record.score })}`
  );
}

/** An ended round in words. With `celebrates`, a record that has just been set throws confetti, once. */
export function useResultText(ending: Ending, celebrates: boolean): ResultText {
  const { view, level } = useTable();
  const { result, round, rival, isFromHistory, practice } = ending;
  const { measure } = level;
  const ofItsVariant = ofVariant(useKnownRounds(), result);
  const margin =
    isFromHistory || practice ? undefined : recordMargin(result, ofItsVariant, measure);
  const isRecord = margin !== undefined;
  const firstTry = useFirstTry(rival);
  const name = useRivalName(rival);

  useEffect(() => {
    if (!celebrates || !isRecord || celebrated.has(ending)) return;
    celebrated.add(ending);
    confetti();
  }, [celebrates, isRecord, ending]);

  function raceOf(): Race | undefined {
    if (!round || !rival || practice || firstTry === undefined) return;
    const rivalWords = `${name ?? 'Rival'}: ${roundWords(rival)}`;
    if (!firstTry)
      return {
        mine: round,
        title: 'No contest',
        firstTry: 'A race counts only a first try at an unseen deal',
        rival: rivalWords,
      };
    const mine = firstTry.id === round.id ? round : firstTry;
    return {
      mine,
      title: raceTitle(mine, rival, name),
      firstTry: mine === round ? undefined : `Your first try: ${roundWords(mine)}`,
      rival: rivalWords,
    };
  }

  return {
    race: raceOf(),
    summary: round ? view.summary(round) : scoreText(measure, result.score),
    record: isRecord
      ? `New record, by ${margin.measure === 'time' ? gapText(margin.by, 0) : scoreText(measure, margin.by)}`
      : recordText(ending, ofItsVariant, measure),
    isRecord,
  };
}

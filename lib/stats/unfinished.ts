import { type Result, resultKey } from '@/lib/storage/result';
import { lengthOfSave, type Save } from '@/lib/storage/save';

type Results = Readonly<Record<string, Result | undefined>>;

/** The results that have ended a round for good. */
export function endingsOf(round: string, results: Results): Result[] {
  return (['won', 'ended', 'lost'] as const).flatMap(
    (outcome) => results[resultKey({ round, outcome })] ?? [],
  );
}

/** Another tab or browser has finished it. A daily may be tried again, so there the later counts. */
export function isOver(save: Save, results: Results): boolean {
  return endingsOf(save.round, results).some(({ at }) => !save.daily || at >= save.at);
}

/** The saves that can be resumed, best first: one with a real move in it, and then the latest. */
export function resumable(saves: Readonly<Record<string, Save>>, results: Results): Save[] {
  return Object.values(saves)
    .filter((save) => lengthOfSave(save) > 0 && !isOver(save, results))
    .sort((a, b) => Number(b.played) - Number(a.played) || b.at - a.at);
}

import { roundAddress } from '@/lib/engine/address';
import { pluralize } from '@/lib/engine/format';
import type { Level } from '@/lib/engine/game';
import { lessonAddress } from '@/lib/engine/lesson';
import { COURSES } from '@/lib/games/courses';
import { CRUSHO } from '@/lib/games/crusho/manifest';
import { DRILLS_ADDRESS } from '@/lib/player/drills';
import { type Facts, factsOfKind } from '@/lib/player/facts';
import { finishedAt, nextLessonOf } from '@/lib/player/lessons';
import type { SavedRound } from '@/lib/player/savedRound';
import { addDays, type Day } from '@/lib/stats/days';
import { drillsDue } from '@/lib/stats/drillSchedule';
import { variantName } from '@/lib/stats/names';
import { byVariant, levelOf, oldestFirst } from '@/lib/stats/result';
import { nextStage, stageOf, standingsFrom } from '@/lib/stats/trail';
import { resumableAmong } from './tries';

/** One thing to play next. */
export interface Suggestion {
  level: Level;
  query: string;
  title: string;
  detail: string;
}

function roundToResume(rounds: readonly SavedRound[], today: Day): Suggestion | undefined {
  const startOfYesterday = Date.parse(`${addDays(today, -1)}T00:00`);
  const variants = byVariant(rounds.filter(({ played, at }) => played && at >= startOfYesterday));
  const save = oldestFirst([...variants.values()].flatMap((some) => resumableAmong(some) ?? [])).at(
    -1,
  );
  const level = save && levelOf(save);
  return (
    level && {
      level,
      query: roundAddress(level.id, save.id),
      title: `Resume ${level.game.name}`,
      detail: variantName(level, save),
    }
  );
}

function stageToPlay(rounds: readonly SavedRound[]): Suggestion {
  const standings = standingsFrom(rounds);
  const stage = nextStage(standings);
  const hasBegun = standings.some(({ stars }) => stars > 0);
  return {
    level: CRUSHO.level('trail'),
    query: `level=trail&stage=${stage}`,
    title: hasBegun ? `Trail, stage ${stage}` : 'Start the trail',
    detail: hasBegun ? 'Go on with Crusho' : 'Crusho, one idea at a time',
  };
}

function drillsToDo(facts: Facts, today: Day): Suggestion | undefined {
  const due = drillsDue(factsOfKind(facts, 'drill'), today);
  const level = due[0] && levelOf({ game: due[0].game, level: 'puzzles' });
  return (
    level && {
      level,
      query: DRILLS_ADDRESS,
      title: `${pluralize(due.length, 'drill')} due`,
      detail: 'Find what you missed',
    }
  );
}

/** The next lesson of the course that was taken last, unless the trail has been played since. */
function lessonToTake(facts: Facts, rounds: readonly SavedRound[]): Suggestion | undefined {
  const lastOf = (game: string): number =>
    Math.max(0, ...COURSES[game].map((lesson) => finishedAt(facts, game, lesson) ?? 0));
  // Whoever has three stars in a game has no need to begin its course.
  const isWanted = (game: string): boolean =>
    lastOf(game) > 0 ||
    !rounds.some((round) => round.game === game && round.outcome === 'won' && round.stars === 3);
  const open = Object.keys(COURSES).filter((game) => nextLessonOf(facts, game) && isWanted(game));
  const [game] = open.sort((a, b) => lastOf(b) - lastOf(a));
  if (!game || rounds.some((round) => stageOf(round) && round.at > lastOf(game))) return;
  const [level, lesson] = [levelOf({ game, level: 'puzzles' })!, nextLessonOf(facts, game)!];
  return {
    level,
    query: lessonAddress(lesson),
    title: lesson.title,
    detail: `A one-minute ${level.game.name} lesson`,
  };
}

/** The latest round that was left unfinished today or yesterday, or else the drills that are due, the next lesson or the trail's next stage. */
export function suggestionFor(facts: Facts, today: Day): Suggestion {
  const rounds = factsOfKind(facts, 'round');
  return (
    roundToResume(rounds, today) ??
    drillsToDo(facts, today) ??
    lessonToTake(facts, rounds) ??
    stageToPlay(rounds)
  );
}

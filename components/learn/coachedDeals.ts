// The deals that an address asks for with `lesson` or `drills`.
import { coachedDeal, type Way } from '@/components/puzzle/coaching';
import { today } from '@/lib/clock';
import { lessonAddress } from '@/lib/engine/lesson';
import type { Parsed } from '@/lib/engine/parsed';
import { numberIn, type PuzzleRules } from '@/lib/engine/puzzle';
import type { Deal } from '@/lib/engine/rules';
import { COURSES } from '@/lib/games/courses';
import { DRILLS_ADDRESS, noteDrillTry } from '@/lib/player/drills';
import { finishLesson } from '@/lib/player/lessons';
import type { Player } from '@/lib/player/player';
import type { Drill } from '@/lib/stats/drill';
import { drillsDue } from '@/lib/stats/drillSchedule';

const ALL_LESSONS: Way = { name: 'All lessons', route: 'learn' };

/** Step 0 is the one that is shown, and the others are the lesson's tries. */
function lessonDeal(rules: PuzzleRules, player: Player, params: URLSearchParams): Parsed<Deal> {
  const { game } = rules.level;
  const course = COURSES[game.id];
  const place = course.findIndex(({ id }) => id === params.get('lesson')!.trim().toLowerCase());
  if (place < 0) return { problem: `${game.name} has no such lesson.` };
  const [lesson, following] = [course[place], course.at(place + 1)];
  const step = numberIn(params.get('step'), 0, lesson.tries.length) ?? 0;
  const onward = { query: lessonAddress(lesson, step + 1) };
  if (step === 0)
    return coachedDeal(rules, lesson.shown, {
      counter: ['Lesson', 'Watch'],
      tip: lesson.idea,
      isShown: true,
      exit: { name: 'Skip', ...onward },
      verdict: () => [lesson.title, lesson.idea],
      ways: () => [
        { name: 'Your turn', ...onward },
        { name: 'Watch again', query: lessonAddress(lesson) },
      ],
    });

  const { puzzle, tip } = lesson.tries[step - 1];
  const isLast = step === lesson.tries.length;
  const again = { name: 'Try again', query: lessonAddress(lesson, step) };
  const afterLast: Way = following
    ? { name: 'Next lesson', query: lessonAddress(following) }
    : { name: `Play ${game.name}`, query: `level=${game.today}` };
  return coachedDeal(rules, puzzle, {
    counter: ['Lesson', `${step} of ${lesson.tries.length}`],
    tip,
    verdict: (isFound) =>
      isLast
        ? [
            'Lesson done',
            following
              ? `Next comes “${following.title}”.`
              : 'That was the last one. Now use it in a real round.',
          ]
        : ['Solved', isFound ? 'All by yourself.' : 'Try it again without help, or go on.'],
    ways: () => (isLast ? [afterLast, again, ALL_LESSONS] : [{ name: 'Next', ...onward }, again]),
    exit: { name: 'Skip', ...(isLast ? { route: 'learn' } : onward) },
    onSolved: () => isLast && finishLesson(player, game.id, lesson),
  });
}

function drillDeal(rules: PuzzleRules, player: Player): Parsed<Deal> {
  const { game } = rules.level;
  const due = (): Drill[] => drillsDue(player.all('drill'), today());
  const drill = due().find((one) => one.game === game.id);
  if (!drill) return { problem: `No drill of ${game.name} is due today.` };
  return coachedDeal(rules, drill.puzzle, {
    counter: ['Drills', String(due().length)],
    tip: 'You missed this one in a review. Can you find it now?',
    verdict: (isFound) => [isFound ? 'Found it' : 'It will come back'],
    ways() {
      const next = due().find((one) => one.game === game.id) ?? due().at(0);
      if (!next) return [{ name: 'Done for today', route: '' }];
      return [
        {
          name: 'Next drill',
          query: DRILLS_ADDRESS,
          route: next.game === game.id ? undefined : next.game,
        },
      ];
    },
    exit: { name: 'Later', route: '' },
    onMissed: () => noteDrillTry(player, drill, false),
    onSolved: (isFound) => isFound && noteDrillTry(player, drill, true),
  });
}

export function coachedDealFor(
  rules: PuzzleRules,
  player: Player,
  params: URLSearchParams,
): Parsed<Deal> {
  return params.has('lesson') ? lessonDeal(rules, player, params) : drillDeal(rules, player);
}

import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts } from '@/components/player/context';
import buttons from '@/components/ui/Button.module.css';
import { Card } from '@/components/ui/CardPage';
import { lessonAddress } from '@/lib/engine/lesson';
import { nextLessonOf } from '@/lib/player/lessons';
import type { Result } from '@/lib/stats/result';
import { weakSpotIn } from '@/lib/stats/weakSpot';
import styles from './WeakSpot.module.css';

/** Where the player does worst, with a lesson or puzzles for it. */
export function WeakSpot({ rounds }: { rounds: readonly Result[] }): ReactNode {
  const spot = weakSpotIn(rounds);
  const lesson = useFacts((facts) => spot && nextLessonOf(facts, spot.game.id));
  if (!spot) return null;
  const { game } = spot;
  const [words, remedy, query] =
    'theme' in spot
      ? [
          `${game.name} puzzles with the theme “${spot.theme}”: you solved ${spot.solved} of ${spot.tried}.`,
          'Practise that theme',
          `level=puzzles&theme=${encodeURIComponent(spot.theme)}`,
        ]
      : [
          `${game.name}: ${spot.poor} of your last ${spot.rounds} rounds earned fewer than two stars.`,
          lesson ? `Lesson: ${lesson.title}` : `Try ${game.name}’s puzzles`,
          lesson ? lessonAddress(lesson) : 'level=puzzles',
        ];
  return (
    <Card title="Your weak spot" game={game.id} wide>
      <p className={styles.advice}>
        {words}
        <SiteLink className={buttons.button} data-tone="accent" to={game.id} query={query}>
          {remedy}
        </SiteLink>
      </p>
    </Card>
  );
}

'use client';

import { Check } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { PlayerContext, useFacts } from '@/components/player/context';
import { WhoIsPlaying } from '@/components/player/WhoIsPlaying';
import { Card, CardPage } from '@/components/ui/CardPage';
import { useToday } from '@/components/ui/useToday';
import { pluralize } from '@/lib/engine/format';
import type { Game } from '@/lib/engine/game';
import { lessonAddress } from '@/lib/engine/lesson';
import { GAMES } from '@/lib/games/catalog';
import { COURSES } from '@/lib/games/courses';
import { DRILLS_ADDRESS } from '@/lib/player/drills';
import { type Facts, factsOfKind } from '@/lib/player/facts';
import { finishedAt, nextLessonOf } from '@/lib/player/lessons';
import { drillsDue } from '@/lib/stats/drillSchedule';
import styles from './Learn.module.css';

function Course({ game, facts }: { game: Game; facts: Facts }): ReactNode {
  const next = nextLessonOf(facts, game.id);
  return (
    <Card title={game.name} game={game.id}>
      <ol className={styles.lessons} aria-label="Lessons">
        {COURSES[game.id].map((lesson, place) => {
          const isDone = finishedAt(facts, game.id, lesson) !== undefined;
          return (
            <li
              key={lesson.id}
              data-done={isDone || undefined}
              data-next={lesson === next || undefined}
            >
              <SiteLink to={game.id} query={lessonAddress(lesson)}>
                <span className={styles.number} aria-hidden="true">
                  {isDone ? <Check size={16} /> : place + 1}
                </span>
                <b>{lesson.title}</b> <small>{isDone ? 'Done' : lesson === next && 'Next'}</small>
              </SiteLink>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

/** Each game's course, and the drills that are due. */
export function Learn(): ReactNode {
  const [player, facts, day] = [use(PlayerContext), useFacts((all) => all), useToday()];
  const due = day ? drillsDue(factsOfKind(facts, 'drill'), day) : [];
  return (
    <CardPage title="Learn" beside={<WhoIsPlaying />}>
      {player && (
        <>
          <div className={styles.about}>
            <p>A lesson takes about a minute: watch one idea, and then use it. Start anywhere.</p>
            {due.length > 0 && (
              <SiteLink to={due[0].game} query={DRILLS_ADDRESS}>
                {`${pluralize(due.length, 'drill')} from your reviews ${due.length > 1 ? 'are' : 'is'} due`}
              </SiteLink>
            )}
          </div>
          {Object.keys(COURSES).map((id) => (
            <Course key={id} game={GAMES.find((game) => game.id === id)!} facts={facts} />
          ))}
        </>
      )}
    </CardPage>
  );
}

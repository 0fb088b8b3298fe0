import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts } from '@/components/player/context';
import { lessonAddress } from '@/lib/engine/lesson';
import { nextLessonOf } from '@/lib/player/lessons';

interface Props {
  game: string;
  /** For where there is no room for the lesson's title. */
  children?: ReactNode;
  className?: string;
}

/** A link to the first lesson of a game that the player has not finished, if there is one. */
export function LessonLink({ game, className, children }: Props): ReactNode {
  const lesson = useFacts((facts) => nextLessonOf(facts, game));
  return (
    lesson && (
      <SiteLink className={className} data-tone="plain" to={game} query={lessonAddress(lesson)}>
        {children ?? `Lesson: ${lesson.title}`}
      </SiteLink>
    )
  );
}

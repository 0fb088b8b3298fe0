import type { ReactNode } from 'react';
import { dateText } from '@/components/ui/dates';
import { ShareButton } from '@/components/ui/ShareButton';
import { counted, scoreText, starsText } from '@/lib/games/words';
import { pageHref } from '@/lib/site';
import type { Daily } from '@/lib/stats/dailies';
import type { Day } from '@/lib/stats/days';
import { markText } from '@/lib/stats/outcome';

function lineFor({ game, level, result }: Daily): string {
  if (!result) return `··· ${game.name}`;
  const score =
    result.outcome === 'lost'
      ? 'not won'
      : scoreText(level.measure, result.score) + markText(result);
  return `${starsText(result.stars ?? Number(result.outcome === 'won'))} ${game.name}, ${score}`;
}

export function ShareToday({
  day,
  dailies,
  streak,
}: {
  day: Day;
  dailies: readonly Daily[];
  streak: number;
}): ReactNode {
  const lines = [
    `Arcado, ${dateText(day)}`,
    ...dailies.map(lineFor),
    `Streak: ${counted(streak, 'day')}`,
  ];
  return (
    <ShareButton
      name="Share today"
      look="icon"
      shared={{ words: lines.join('\n'), url: new URL(pageHref(''), location.href).href }}
    />
  );
}

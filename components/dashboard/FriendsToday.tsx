import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useFacts, useKnownRounds } from '@/components/player/context';
import { inSentence } from '@/lib/engine/direction';
import { factsOfKind } from '@/lib/player/facts';
import { membersOf } from '@/lib/player/friends';
import type { Day } from '@/lib/stats/days';
import { dayTable } from '@/lib/stats/league';
import { entriesOfResults } from '@/lib/stats/tries';
import styles from './Today.module.css';

/** The top of the day's table in one line, which leads to the rest. */
export function FriendsToday({ day }: { day: Day }): ReactNode {
  const facts = useFacts((all) => all);
  const entries = [...factsOfKind(facts, 'entry'), ...entriesOfResults(useKnownRounds(), 'you')];
  const members = membersOf([{ id: 'you', name: '', facts }]).filter(
    ({ role }) => role !== 'removed',
  );
  const scores = dayTable(day, members, entries)
    .filter(({ cells }) => cells.some(Boolean))
    .map(
      ({ person, points }) =>
        `${person.role === 'you' ? 'You' : inSentence(person.name)} ${points}`,
    );
  return (
    <SiteLink to="friends" className={styles.friends}>
      {`Friends: ${scores.join(' · ') || 'none yet'}`}
    </SiteLink>
  );
}

import { type ReactNode, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { inSentence } from '@/lib/engine/direction';
import { noteFriend } from '@/lib/player/friendNotes';
import type { Member } from '@/lib/player/friends';
import { FriendPage } from './FriendPage';
import styles from './Friends.module.css';
import { MemberName } from './MemberName';

/** Opens each person's page, and brings back those who were removed. */
export function PeopleCard({ members }: { members: readonly Member[] }): ReactNode {
  const player = usePlayer();
  const [shownId, setShownId] = useState<string>();
  const byName = members.toSorted((a, b) => a.name.localeCompare(b.name));
  const present = byName.filter(({ role }) => role !== 'removed');
  // The player has a page of their own only to undo a join.
  const listed = present.filter(
    ({ role, ids }) =>
      role !== 'you' || ids.some((id) => player.get('friendNote', id)?.value.sameAs),
  );
  const removed = byName.filter(({ role }) => role === 'removed');
  const shown = listed.find(({ id }) => id === shownId);
  if (listed.length + removed.length === 0) return null;

  return (
    <Card title="People">
      <p>See how you stand against someone, rename or remove them, or join their two devices.</p>
      <div className={styles.people}>
        {listed.map((member) => (
          <Button key={member.id} aria-haspopup="dialog" onClick={() => setShownId(member.id)}>
            <span>
              <MemberName member={member} />
            </span>
          </Button>
        ))}
      </div>
      {removed.length > 0 && (
        <details>
          <summary className={styles.summary}>{`Removed: ${removed.length}`}</summary>
          <div className={styles.people}>
            {removed.map(({ id, name }) => (
              <Button key={id} onClick={() => noteFriend(player, id, { removed: undefined })}>
                <span>{`Restore ${inSentence(name)}`}</span>
              </Button>
            ))}
          </div>
        </details>
      )}
      {shown && (
        <FriendPage
          friend={shown}
          others={present.filter((other) => other !== shown)}
          onClose={() => setShownId(undefined)}
        />
      )}
    </Card>
  );
}

import { type ReactNode, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { NameDialog } from '@/components/player/NameDialog';
import { Button } from '@/components/ui/Button';
import { dateText } from '@/components/ui/dates';
import { Dialog } from '@/components/ui/Dialog';
import fields from '@/components/ui/Field.module.css';
import { inSentence } from '@/lib/engine/direction';
import type { Member } from '@/lib/player/friends';
import { joinFriend, noteFriend } from '@/lib/player/friendNotes';
import { type Meeting, meetingsOf, meetingsText } from '@/lib/stats/league';
import { variantName } from '@/lib/stats/names';
import { levelOf } from '@/lib/stats/result';
import { EntryLink } from './EntryLink';
import styles from './Friends.module.css';
import { meetingText } from './meetingText';
import { MemberName } from './MemberName';
import { useLeague } from './useLeague';

const EVERY_ROUND = ['entry:', 'round:'];
const MEETINGS_AT_ONCE = 8;

function MeetingItem({ meeting, friend }: { meeting: Meeting; friend: Member }): ReactNode {
  const { theirs } = meeting;
  const level = levelOf(theirs)!;
  const what = `${level.game.name}, ${theirs.daily ? dateText(theirs.daily) : variantName(level, theirs)}`;
  return (
    <li>
      <EntryLink entry={theirs} member={friend}>
        <span>{what}</span> <b>{meetingText(meeting)}</b>
      </EntryLink>
    </li>
  );
}

function Meetings({ friend }: { friend: Member }): ReactNode {
  const league = useLeague(EVERY_ROUND);
  const [count, setCount] = useState(MEETINGS_AT_ONCE);
  if (!league) return <p>Counting…</p>;
  const meetings = meetingsOf(league.members[0], friend, league.entries.filter(levelOf));
  if (meetings.length === 0) return <p>You have not both played the same deal yet.</p>;
  return (
    <>
      <p className={styles.score}>{meetingsText(meetings)}</p>
      <ul className={styles.list} aria-label="Rounds against them">
        {meetings.slice(0, count).map((meeting) => (
          <MeetingItem key={meeting.theirs.id} meeting={meeting} friend={friend} />
        ))}
      </ul>
      {meetings.length > count && (
        <Button tone="quiet" onClick={() => setCount(4 * count)}>
          Earlier rounds
        </Button>
      )}
    </>
  );
}

interface Props {
  friend: Member;
  /** Everyone else in the tables. */
  others: readonly Member[];
  onClose(): void;
}

/** The rounds won and lost against one person, and the ways to change who they are. */
export function FriendPage({ friend, others, onClose }: Props): ReactNode {
  const player = usePlayer();
  const [step, setStep] = useState<'rename' | 'join'>();
  const joined = friend.ids.filter((id) => player.get('friendNote', id)?.value.sameAs);
  const name = inSentence(friend.name);

  function andClose(change: () => void): void {
    change();
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      {friend.role !== 'you' && <Meetings friend={friend} />}
      <div className={fields.buttons}>
        {friend.role === 'friend' && (
          <>
            <Button onClick={() => setStep('rename')}>Rename</Button>
            <Button onClick={() => setStep('join')}>Join</Button>
            <Button
              onClick={() => andClose(() => noteFriend(player, friend.id, { removed: true }))}
            >
              Remove
            </Button>
          </>
        )}
        {joined.length > 0 && (
          <Button
            onClick={() =>
              andClose(() => joined.forEach((id) => noteFriend(player, id, { sameAs: undefined })))
            }
          >
            Undo the join
          </Button>
        )}
      </div>
      {step === 'rename' && (
        <NameDialog
          title={`Rename ${name}`}
          action="Save"
          initial={friend.name}
          taken={others.map((other) => other.name)}
          onName={(given) => noteFriend(player, friend.id, { name: given })}
          onClose={() => setStep(undefined)}
        />
      )}
      {step === 'join' && (
        <Dialog title={`Who else is ${name}?`} onClose={() => setStep(undefined)}>
          <p>
            Someone who plays on two devices comes twice. Joined, they have one row, and where both
            played a deal the worse round counts. The page of the name that you choose can undo it.
          </p>
          <div className={styles.people}>
            {others
              .filter(({ role }) => role !== 'player')
              .sort((a, b) => Number(a.role === 'you') - Number(b.role === 'you'))
              .map((other) => (
                <Button
                  key={other.id}
                  onClick={() => andClose(() => joinFriend(player, friend, other))}
                >
                  <span>
                    <MemberName member={other} />
                  </span>
                </Button>
              ))}
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { useKnownRounds } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import { LONGEST_QR_LINK, ShareButton } from '@/components/ui/ShareButton';
import { TextField } from '@/components/ui/TextField';
import { MADE } from '@/lib/engine/game';
import { LONGEST_TITLE, seedOfMade } from '@/lib/engine/made';
import { LONGEST_MADE_LINK, MADE_TOO_LONG, packMade } from '@/lib/engine/madeText';
import { cutText } from '@/lib/engine/names';
import { pageHref } from '@/lib/site';
import styles from './Make.module.css';
import type { Drafting } from './useDraft';

export function TitleField({ draft, change }: Drafting): ReactNode {
  return (
    <TextField
      label="Title"
      placeholder="Optional"
      longest={LONGEST_TITLE}
      value={draft.title ?? ''}
      onChange={(title) => change({ title }, true)}
    />
  );
}

/** What an editor says of its draft. Only a `proven` puzzle can be sent. */
export interface Verdict {
  kind: 'proven' | 'unproven' | 'wrong';
  words: string;
  /** As its link holds it, if it can be played. */
  puzzle?: unknown;
}

const SOLVED_BY_MAKER = 'You have solved it yourself, so it can be sent.';

interface Props {
  game: string;
  title?: string;
  verdict: Verdict;
}

/** The verdict, and the ways to try and to send the puzzle. It stays in view at the foot of the window. */
export function Send({ game, title = '', verdict }: Props): ReactNode {
  const { puzzle } = verdict;
  const seed = puzzle !== undefined && seedOfMade(puzzle);
  const hasSolved = useKnownRounds().some(
    (round) =>
      round.game === game && round.made && round.seed === seed && round.outcome === 'ended',
  );
  const hash =
    puzzle !== undefined &&
    `level=${MADE.id}&made=${packMade([cutText(title, LONGEST_TITLE), puzzle])}`;
  const url = new URL(`${pageHref(game)}#${hash}`, location.href).href;

  function judged(): Verdict {
    if (url.length > LONGEST_MADE_LINK) return { kind: 'wrong', words: MADE_TOO_LONG };
    return verdict.kind === 'unproven' && hasSolved
      ? { kind: 'proven', words: SOLVED_BY_MAKER }
      : verdict;
  }
  const { kind, words } = judged();

  return (
    <div className={styles.send}>
      <p role="status" data-verdict={kind}>
        {words}
      </p>
      {hash && kind !== 'wrong' ? (
        <SiteLink className={buttons.button} to={game} hash={hash}>
          Try it
        </SiteLink>
      ) : (
        <Button disabled>Try it</Button>
      )}
      <ShareButton
        name="Make link"
        tone="accent"
        asksFirst
        shared={kind === 'proven' ? { title, url } : undefined}
        note={
          <p>
            {`The whole puzzle is in the link, and nothing is uploaded. Results that come back to you can be pasted into Friends.${url.length > LONGEST_QR_LINK ? ' It is too long for a QR code.' : ''}`}
          </p>
        }
      />
    </div>
  );
}

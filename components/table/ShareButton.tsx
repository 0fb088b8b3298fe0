import { Share2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { writeAddress } from '@/lib/engine/address';
import { MOST_ACTIONS } from '@/lib/engine/log';
import { lengthOf, rewound, type Round } from '@/lib/engine/round';
import { useTable } from './context';
import { resultLine } from './level';

import styles from './ShareButton.module.css';

/** Hands a line to the share sheet or else the clipboard, and says which took it, if either did. */
async function send(words: string, url: string): Promise<'sheet' | 'clipboard' | null> {
  try {
    await navigator.share({ text: words || undefined, url });
    return 'sheet';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'sheet';
  }
  try {
    await navigator.clipboard.writeText(`${words} ${url}`.trim());
    return 'clipboard';
  } catch {
    return null;
  }
}

/** Shares a result with its replay, if given one or while one is shown, and otherwise the deal. */
export function ShareButton({ result }: { result?: Round }): ReactNode {
  const { manifest, level, session, linkTo } = useTable();
  const [toCopy, setToCopy] = useState('');

  async function compose(): Promise<[words: string, url: string]> {
    const { round, playback } = session.store.getState();
    const finished = result ?? (playback && rewound(playback.store.getState().round, Infinity));
    if (!finished || lengthOf(finished) > MOST_ACTIONS) {
      const { game, deal } = finished ?? round;
      return ['', linkTo(writeAddress(game, deal))];
    }
    const { writeReplay } = await import('@/lib/engine/replay');
    const words = result ? `${manifest.name}: ${resultLine(level, result)}.` : '';
    return [words, `${linkTo('')}#${await writeReplay(finished)}`];
  }

  async function share(): Promise<void> {
    const [words, url] = await compose();
    const taker = await send(words, url);
    if (taker === 'clipboard') session.tell(words ? 'Result and link copied.' : 'Link copied.');
    if (taker === null) setToCopy(`${words} ${url}`.trim());
  }

  return (
    <>
      <IconButton
        icon={Share2}
        label={result ? 'Share result' : 'Share'}
        tone="quiet"
        onClick={share}
      />
      <Dialog title="Copy this link" open={toCopy !== ''} onClose={() => setToCopy('')}>
        <textarea
          className={styles.link}
          aria-label="Link"
          readOnly
          rows={4}
          value={toCopy}
          data-autofocus
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    </>
  );
}

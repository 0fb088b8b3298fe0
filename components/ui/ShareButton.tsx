import { Share2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from './Button';
import { Dialog } from './Dialog';
import { Icon } from './Icon';
import styles from './ShareButton.module.css';

export interface Shared {
  words?: string;
  url: string;
}

interface Props {
  name: string;
  /** Made before the press: a browser shares or copies only within it. Undefined until it is ready. */
  shared?: Shared;
  look?: 'icon' | 'word' | 'both';
  onDone?(): void;
}

/** Opens the system's share sheet or else copies, and either way shows the text with `Copy`. */
export function ShareButton({ name, shared, look = 'word', onDone }: Props): ReactNode {
  const [outcome, setOutcome] = useState<string | null>(null);
  const text = [shared?.words, shared?.url].filter(Boolean).join('\n');
  const canSend = typeof navigator.share === 'function';

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(shared?.words ? 'Text and link copied.' : 'Link copied.');
    } catch {
      setOutcome('This browser would not copy it. Select it, and copy it yourself.');
    }
  }

  function send(): void {
    navigator.share({ text: shared?.words, url: shared?.url }).catch(() => {});
  }

  function open(): void {
    setOutcome('');
    if (canSend) send();
    else void copy();
  }

  function close(): void {
    setOutcome(null);
    onDone?.();
  }

  return (
    <>
      {look === 'icon' ? (
        <IconButton icon={Share2} label={name} disabled={!shared} onClick={open} />
      ) : (
        <Button disabled={!shared} onClick={open}>
          {look === 'both' && <Icon icon={Share2} size={20} />}
          <span>{name}</span>
        </Button>
      )}
      {outcome !== null && (
        <Dialog title={name} onClose={close}>
          <textarea
            className={styles.text}
            aria-label="Text to share"
            readOnly
            rows={Math.min(7, text.split('\n').length + 2)}
            value={text}
            onFocus={({ target }) => target.select()}
          />
          <div className={styles.buttons}>
            <Button tone="accent" data-autofocus onClick={copy}>
              Copy
            </Button>
            {canSend && <Button onClick={send}>Send with…</Button>}
            <p role="status">{outcome}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

import { QrCode, Share2 } from 'lucide-react';
import { type ReactNode, startTransition, Suspense, type SyntheticEvent, useState } from 'react';
import { Button, IconButton } from './Button';
import { Dialog } from './Dialog';
import { lazyPart } from './lazyPart';
import styles from './ShareButton.module.css';

const QrDialog = lazyPart(async () => (await import('./QrDialog')).QrDialog);

/** The most bytes that the largest QR code holds. A link has only ASCII. */
export const LONGEST_QR_LINK = 2953;

export interface Shared {
  /** It heads the link's QR code. */
  title?: string;
  words?: string;
  url?: string;
}

interface Props {
  name: string;
  /** Made before the press: a browser shares or copies only within it. Undefined until it is ready. */
  shared?: Shared;
  look?: 'icon' | 'word' | 'both';
  tone?: 'plain' | 'accent';
  /** What stands under the text. */
  note?: ReactNode;
  /** Fields that change what is shared, to stand above it. */
  children?: ReactNode;
  /** Nothing is sent until the player has had the chance to fill those in. */
  asksFirst?: boolean;
  onOpen?(): void;
  onDone?(): void;
}

/** Opens the system's share sheet for a link, or else copies, and either way shows the text with `Copy`. */
export function ShareButton({
  name,
  shared,
  look = 'word',
  tone,
  note,
  children,
  asksFirst,
  onOpen,
  onDone,
}: Props): ReactNode {
  const text = [shared?.words, shared?.url].filter(Boolean).join('\n');
  /** What became of the text that was last copied. It is null while the dialog is closed. */
  const [copied, setCopied] = useState<{ text: string; outcome: string } | null>(null);
  const setOutcome = (outcome: string): void => setCopied({ text, outcome });
  const [showsCode, setShowsCode] = useState(false);
  const codeLink = shared?.url && shared.url.length <= LONGEST_QR_LINK ? shared.url : undefined;
  const canSend = shared?.url !== undefined && typeof navigator.share === 'function';

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(
        !shared?.url ? 'Copied.' : shared.words ? 'Text and link copied.' : 'Link copied.',
      );
    } catch {
      setOutcome('This browser would not copy it. Select it, and copy it yourself.');
    }
  }

  function send(): void {
    navigator.share({ text: shared?.words, url: shared?.url }).catch(() => {});
  }

  function sendOrCopy(event: SyntheticEvent): void {
    event.preventDefault();
    if (canSend) send();
    else void copy();
  }

  function open(event: SyntheticEvent): void {
    setOutcome('');
    onOpen?.();
    if (!asksFirst) sendOrCopy(event);
  }

  function close(): void {
    setCopied(null);
    onDone?.();
  }

  return (
    <>
      {look === 'icon' ? (
        <IconButton icon={Share2} label={name} disabled={!shared} onClick={open} />
      ) : (
        <Button tone={tone} disabled={!shared} onClick={open}>
          {look === 'both' && <Share2 size={20} />}
          <span>{name}</span>
        </Button>
      )}
      {copied && (
        <Dialog title={name} onClose={close}>
          {children && <form onSubmit={sendOrCopy}>{children}</form>}
          <textarea
            className={styles.text}
            aria-label="Text to share"
            readOnly
            rows={Math.min(7, text.split('\n').length + 2)}
            value={text}
            onFocus={({ target }) => target.select()}
          />
          {note}
          <div className={styles.buttons}>
            <Button tone="accent" data-autofocus onClick={copy}>
              Copy
            </Button>
            {canSend && <Button onClick={send}>Send with…</Button>}
            {codeLink && (
              <Button onClick={() => startTransition(() => setShowsCode(true))}>
                <QrCode size={20} />
                <span>QR code</span>
              </Button>
            )}
            <p role="status">{copied.text === text && copied.outcome}</p>
          </div>
          <Suspense>
            {showsCode && codeLink && (
              <QrDialog title={shared?.title} link={codeLink} onClose={() => setShowsCode(false)} />
            )}
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from '@/components/ui/Button';
import { handOverFocus } from '@/components/ui/focus';
import type { Ending } from '@/lib/session/sessionTypes';
import { useTable } from '../context';
import styles from './ResultCard.module.css';

interface Props {
  ending: Ending;
  /** How much room it needs under the board. */
  size: 'short' | 'medium' | 'long';
  children: ReactNode;
}

/** The card beside an ended round's board. It takes the focus, and is not modal: the menu and the levels still work. */
export function CardFrame({ ending, size, children }: Props): ReactNode {
  const { session } = useTable();
  const card = useRef<HTMLElement>(null);
  const close = (): void => session.showCard(null);

  useLayoutEffect(() => {
    const element = card.current!;
    element.focus({ preventScroll: true });
    return () => handOverFocus(element);
  }, [ending]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Escape' && !(target as Element).closest('dialog')) close();
    // A key that was meant for the round must not scroll the page.
    if (target === card.current && /^( |Arrow.*)$/.test(key)) event.preventDefault();
  }

  return (
    <section
      ref={card}
      className={styles.card}
      aria-label="Result"
      tabIndex={-1}
      data-card={size}
      onKeyDown={onKeyDown}
    >
      {children}
      <IconButton icon={X} label="Close result" tone="quiet" onClick={close} />
    </section>
  );
}

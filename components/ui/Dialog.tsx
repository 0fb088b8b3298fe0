import { X } from 'lucide-react';
import {
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useId,
  useRef,
} from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  /** A dialog that this one is inside closes too, unless the event is stopped. */
  onClose(event: SyntheticEvent): void;
  children: ReactNode;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const hasHadClick = useRef(false);
  const titleId = useId();
  useEffect(() => {
    const [dialog, opener] = [ref.current!, document.activeElement as HTMLElement | null];
    if (!dialog.open) dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }, []);

  function onClick(event: MouseEvent): void {
    // The second click of a double-click on the opener was not meant for what has appeared under it.
    if (event.detail > 1 && !hasHadClick.current) {
      event.preventDefault();
      return event.stopPropagation();
    }
    hasHadClick.current = true;
    // The content fills the dialog, so only a press on the backdrop has it as its target.
    if (event.target === ref.current && pressed.current === ref.current) ref.current.close();
  }

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClickCapture={onClick}
    >
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <IconButton
          icon={X}
          label="Close"
          data-close
          tone="quiet"
          onClick={() => ref.current?.close()}
        />
      </div>
      <div className={styles.content} tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
    </dialog>
  );
}

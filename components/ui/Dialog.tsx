import { X } from 'lucide';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  open: boolean;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, open, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (open === ref.current?.open) return;
    if (open) ref.current?.showModal();
    else ref.current?.close();
    ref.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, [open]);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={open ? titleId : undefined}
      onClose={onClose}
      // The content fills the dialog, so only a press on the backdrop has it as its target.
      onPointerDown={({ target }) => target === ref.current && onClose()}
    >
      {open && (
        <div className={styles.content}>
          <div className={styles.top}>
            <h2 id={titleId}>{title}</h2>
            <IconButton icon={X} label="Close" tone="quiet" onClick={() => ref.current?.close()} />
          </div>
          {children}
        </div>
      )}
    </dialog>
  );
}

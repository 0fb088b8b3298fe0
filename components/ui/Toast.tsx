import type { ReactNode } from 'react';
import styles from './Toast.module.css';

/** The live region on the header's edge that toasts go in. It is always in view, and moves nothing. */
export const TOAST_PLACE = 'toasts';

export function Toast({
  onDismiss,
  children,
}: {
  onDismiss(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <p className={styles.toast}>
      {children}
      <button type="button" onClick={onDismiss}>
        Dismiss
      </button>
    </p>
  );
}

'use client';

import type { ReactNode } from 'react';
import { Toast, TOAST_PLACE } from '@/components/ui/Toast';
import { applyUpdate } from '@/lib/offline/updates';
import { dismiss, type Notice, NOTICES, useNotices } from '@/lib/stores/notices';
import styles from './Notices.module.css';

const BY_URGENCY = Object.keys(NOTICES) as Notice[];

/** Shows the site's notices, one at a time. */
export function Notices(): ReactNode {
  const notice = useNotices((raised) => BY_URGENCY.find((name) => raised[name] === 'open'));

  return (
    <div className={styles.place} role="status" id={TOAST_PLACE}>
      {notice && (
        <Toast onDismiss={() => dismiss(notice)}>
          {NOTICES[notice]}
          {notice === 'update' && (
            <button type="button" onClick={applyUpdate}>
              Update
            </button>
          )}
        </Toast>
      )}
    </div>
  );
}

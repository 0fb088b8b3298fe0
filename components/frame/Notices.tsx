'use client';

import type { ReactNode } from 'react';
import { dismiss, type Notice, NOTICES, useNotices } from '@/lib/stores/notices';
import styles from './Notices.module.css';

const BY_URGENCY = Object.keys(NOTICES) as Notice[];

/** Shows one notice at a time, on the header's edge, where it moves nothing. */
export function Notices(): ReactNode {
  const notice = useNotices((raised) => BY_URGENCY.find((name) => raised[name] === 'open'));
  return (
    <div className={styles.place} role="status">
      {notice && (
        <p className={styles.notice}>
          {NOTICES[notice]}
          <button type="button" onClick={() => dismiss(notice)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

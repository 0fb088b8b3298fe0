'use client';

import type { ReactNode } from 'react';
import { applyUpdate } from '@/lib/offline/updates';
import { dismiss, type Notice, NOTICES, useNotices } from '@/lib/page/notices';
import styles from './Notices.module.css';

const BY_URGENCY = Object.keys(NOTICES) as Notice[];

/** Shows the site's notices, one at a time, on the header's edge, where they move nothing. */
export function Notices(): ReactNode {
  const notice = useNotices((raised) => BY_URGENCY.find((name) => raised[name] === 'open'));

  return (
    <div className={styles.place} role="status">
      {notice && (
        <p className={styles.notice}>
          <span>{NOTICES[notice]}</span>
          {notice === 'update' && (
            <button type="button" onClick={applyUpdate}>
              Update
            </button>
          )}
          {notice === 'unloaded' && (
            <button type="button" onClick={() => location.reload()}>
              Reload
            </button>
          )}
          <button type="button" onClick={() => dismiss(notice)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

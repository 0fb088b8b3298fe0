'use client';

import { type ReactNode, useEffect } from 'react';
import { applyUpdate, keepOffline } from '@/lib/offline/updates';
import { serviceWorkerUrl } from '@/lib/site';
import { dismiss, type Notice, NOTICES, useNotices } from '@/lib/stores/notices';
import styles from './Notices.module.css';

const BY_URGENCY = Object.keys(NOTICES) as Notice[];

/** Shows one notice at a time, on the header's edge, where it moves nothing. */
export function Notices(): ReactNode {
  const notice = useNotices((raised) => BY_URGENCY.find((name) => raised[name] === 'open'));
  useEffect(() => {
    const script = serviceWorkerUrl();
    // Where the browser allows no service worker, the site simply needs the network.
    if (script) keepOffline(script).catch(() => {});
  }, []);

  return (
    <div className={styles.place} role="status">
      {notice && (
        <p className={styles.notice}>
          {NOTICES[notice]}
          {notice === 'update' && (
            <button type="button" onClick={applyUpdate}>
              Update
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

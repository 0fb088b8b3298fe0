'use client';

import { useSelectedLayoutSegment } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';

import styles from './Navigation.module.css';
import { SiteLink } from './SiteLink';

export function Navigation({ pages }: { pages: { id: string; name: string }[] }): ReactNode {
  const current = useSelectedLayoutSegment() ?? '';
  return (
    <nav data-frame className={styles.nav} aria-label="Main">
      {pages.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index > 0 && <span aria-hidden="true"> | </span>}
          <SiteLink
            to={id}
            data-game={id || undefined}
            aria-label={name}
            aria-current={id === current ? 'page' : undefined}
          >
            {name[0]}
            <span className={styles.rest}>{name.slice(1)}</span>
          </SiteLink>
        </Fragment>
      ))}
    </nav>
  );
}

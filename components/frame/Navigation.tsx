'use client';

import { useSelectedLayoutSegment } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { GAMES } from '@/lib/games/catalog';
import styles from './Navigation.module.css';
import { SiteLink } from './SiteLink';

const PAGES = [{ id: '', name: 'Home' }, ...GAMES];

export function Navigation(): ReactNode {
  const current = useSelectedLayoutSegment() ?? '';
  return (
    <nav className={styles.nav} aria-label="Main">
      {PAGES.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index > 0 && <span aria-hidden="true"> | </span>}
          <SiteLink
            to={id}
            data-game={id}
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

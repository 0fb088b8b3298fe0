import type { ReactNode } from 'react';
import { GAMES } from '@/lib/games/catalog';
import { assetUrl } from '@/lib/site';
import { ExitFullScreen } from './ExitFullScreen';
import styles from './Header.module.css';
import { Navigation } from './Navigation';
import { Notices } from './Notices';

const PAGES = [{ id: '', name: 'Home' }, ...GAMES.map(({ id, name }) => ({ id, name }))];

export function Header(): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main" data-frame>
        Skip to content
      </a>
      {/* A bitmap: a browser sets up a whole document for an SVG image, before the first paint. */}
      <img
        className={styles.logo}
        src={assetUrl('icons/192.png')}
        alt="Arcado"
        width={50}
        height={50}
        data-frame
      />
      <Navigation pages={PAGES} />
      <ExitFullScreen />
      <Notices />
    </header>
  );
}

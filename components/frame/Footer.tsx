import type { ReactNode } from 'react';
import styles from './Footer.module.css';
import { SiteLink } from './SiteLink';

export function Footer(): ReactNode {
  return (
    <footer id="footer" className={styles.footer} data-frame>
      <p>
        <b>Arcado</b>
        <span className={styles.motto}> · No account, no tracking</span>
      </p>
      <SiteLink to="learn">Learn</SiteLink>
      <SiteLink to="friends">Friends</SiteLink>
      <SiteLink to="make">Make</SiteLink>
      <SiteLink to="stats">Stats</SiteLink>
      <SiteLink to="settings">Settings</SiteLink>
    </footer>
  );
}

import type { ReactNode } from 'react';
import { useSession } from '@/components/table/context';
import { MADE } from '@/lib/engine/game';
import { shownRound } from '@/lib/session/shownRound';
import styles from './MadeTitle.module.css';

/** A made puzzle's instruction line. Our words come first, so that no title can push them out of sight. */
export function MadeTitle(): ReactNode {
  const title = useSession((state) => shownRound(state).deal.made?.title);
  return (
    <span className={styles.line}>
      <small>{MADE.name}</small> <bdi translate="no">{title}</bdi>
    </span>
  );
}

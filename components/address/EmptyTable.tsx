import type { ReactNode } from 'react';
import type { LevelView } from '@/components/table/levelView';
import { Part, TableGrid } from '@/components/table/TableParts';
import { Title } from '@/components/table/Title';
import { variantName } from '@/lib/stats/names';
import styles from './GameScreen.module.css';

/** What the prerendered page shows until the deal arrives: a level's name and an empty board. */
export function EmptyTable({ view }: { view: LevelView }): ReactNode {
  const { level } = view.rules;
  return (
    <div className={styles.pending} data-pending aria-hidden>
      <TableGrid view={view}>
        <Title game={level.game.name} level={variantName(level, { size: level.sizes?.usual })} />
        <Part name="instruction">
          <p>{view.instruction}</p>
        </Part>
        <Part name="board">
          <div className={styles.emptyBoard} />
        </Part>
      </TableGrid>
    </div>
  );
}

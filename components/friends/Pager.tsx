import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import styles from './Pager.module.css';

interface Props {
  unit: 'day' | 'week';
  hasNext: boolean;
  onTurn(by: number): void;
  children: string;
}

/** Names the day or the week on show, between the buttons that change it. */
export function Pager({ unit, hasNext, onTurn, children }: Props): ReactNode {
  return (
    <div className={styles.pager}>
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${unit}`}
        tone="quiet"
        onClick={() => onTurn(-1)}
      />
      <p aria-live="polite">{children}</p>
      <IconButton
        icon={ChevronRight}
        label={`Next ${unit}`}
        tone="quiet"
        disabled={!hasNext}
        onClick={() => onTurn(1)}
      />
    </div>
  );
}

import { Info } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Dialog } from '@/components/ui/Dialog';
import { pluralize } from '@/lib/engine/format';
import { countOf, type Tally, winsEver } from '@/lib/player/tally';
import styles from './Tally.module.css';

/** Says, when asked, how the count is made up, and why the stats give another. */
export function AboutTally({ tally }: { tally: Tally }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [count, start] = [countOf(tally), tally.start];
  if (count === null || start === null) return null;
  const since = winsEver(tally) > count - start ? ' since you last pressed (reset)' : '';
  return (
    <>
      <button
        type="button"
        className={styles.about}
        aria-label="About this count"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <Info size={18} />
      </button>
      {isOpen && (
        <Dialog title={`Why ${count}?`} onClose={() => setIsOpen(false)}>
          <p>{`Everyone starts from the site’s score of ${start}. You have added ${pluralize(count - start, 'win')}${since}.`}</p>
          <p>
            <SiteLink to="stats">Your stats</SiteLink>
            <span>{` count only your own wins, and (reset) leaves them alone. They have ${pluralize(winsEver(tally), 'win')}.`}</span>
          </p>
        </Dialog>
      )}
    </>
  );
}

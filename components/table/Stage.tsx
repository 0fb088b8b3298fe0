import { flushSync } from 'react-dom';
import { Menu } from 'lucide';
import { memo, type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { focusBoard } from '@/components/ui/focus';
import { useLazy } from '@/components/ui/useLazy';
import { variantOf } from '@/lib/session/saving';
import { variantName } from '@/lib/stats/names';
import { useSession, useTable } from './context';
import { EffectsLayer } from './EffectsLayer';
import { loadMenu, loadResult } from './parts';
import styles from './Stage.module.css';
import { StatusLine } from './StatusLine';

interface Props {
  counters: ReactNode;
  board: ReactNode;
  /** What the game has to say just now. */
  message?: ReactNode;
  /** Controls: those that go to the board's left where there is room, under it, and to its right. */
  tools?: ReactNode;
  bar?: ReactNode;
  aside?: ReactNode;
  /** Sets the board's size from the room that there is. `Stage.module.css` lists what it can set. */
  className?: string;
  /** It stays in one column however wide the window is. */
  stacked?: boolean;
}

export const Head = memo(function Head(): ReactNode {
  const { manifest, level } = useTable();
  const name = useSession(({ round }) => {
    const info = manifest.levels.find(({ id }) => id === level.game.level)!;
    return variantName(info, variantOf(round));
  });
  const [open, setOpen] = useState(false);
  const menu = useLazy(loadMenu, open);
  const extras = useLazy(level.extras, open);

  function close(): void {
    flushSync(() => setOpen(false));
    focusBoard();
  }

  return (
    <>
      <div className={styles.title} data-part="title">
        <h1>{manifest.name}</h1>
        <p>{name}</p>
      </div>
      <div className={styles.menu} data-part="menu">
        <IconButton icon={Menu} label="Menu" aria-haspopup="dialog" onClick={() => setOpen(true)} />
        {open && menu && extras && <menu.Menu extras={extras} close={close} />}
      </div>
    </>
  );
});

const Card = memo(function Card(): ReactNode {
  const card = useSession((state) => state.card);
  const result = useLazy(loadResult, card !== null);
  return card && result && <result.ResultCard ending={card} />;
});

/** The one layout of every level: a board, with the same things in the same places around it. */
export function Stage({
  counters,
  board,
  message,
  tools,
  bar,
  aside,
  className = '',
  stacked,
}: Props): ReactNode {
  const { level, session, pending } = useTable();
  const part = (name: string, content: ReactNode): ReactNode =>
    content && (
      <div className={styles[name]} data-part={name}>
        {content}
      </div>
    );

  return (
    <div className={`${styles.stage} ${className}`} data-railed={stacked ? undefined : ''}>
      <Head />
      {part('instruction', <p>{level.instruction}</p>)}
      {part('counters', counters)}
      <div className={styles.board} data-part="board">
        {pending ? <div className={styles.empty} /> : board}
        <EffectsLayer store={session.store} />
        <Card />
      </div>
      <StatusLine message={message} />
      {part('tools', tools)}
      {part('bar', bar)}
      {part('aside', aside)}
    </div>
  );
}

import { Menu as MenuIcon } from 'lucide-react';
import { memo, type ReactNode, startTransition, Suspense, useState } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '@/components/ui/Button';
import { focusBoard } from '@/components/ui/focus';
import { lazyPart } from '@/components/ui/lazyPart';
import { variantOf } from '@/lib/stats/grading';
import { variantName } from '@/lib/stats/names';
import { useSession, useTable } from './context';
import { Part } from './TableParts';
import { Title } from './Title';

const Levels = lazyPart(async () => (await import('./menu/Levels')).Levels);
const Menu = lazyPart(async () => (await import('./menu/Menu')).Menu);

/** The game's name, the level that opens the other levels, and the menu. */
export const TableHead = memo(function TableHead(): ReactNode {
  const { level } = useTable();
  // There is room for a level's own parameters or for its size, and not for both.
  const name = useSession(({ round }) => {
    const { own, size } = variantOf(round);
    return level.isMade ? level.gist : variantName(level, own ? { own } : { size });
  });
  const [shown, setShown] = useState<'levels' | 'menu'>();
  const show = (dialog: typeof shown): void => startTransition(() => setShown(dialog));

  function close(): void {
    flushSync(() => setShown(undefined));
    focusBoard();
  }

  return (
    <>
      <Title game={level.game.name} level={name} onPress={() => show('levels')} />
      <Part name="menu">
        <IconButton
          icon={MenuIcon}
          label="Menu"
          aria-haspopup="dialog"
          onClick={() => show('menu')}
        />
        <Suspense>
          {shown === 'levels' && <Levels close={close} />}
          {shown === 'menu' && <Menu close={close} />}
        </Suspense>
      </Part>
    </>
  );
});

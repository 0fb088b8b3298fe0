import { CalendarDays, CircleHelp, Maximize, Minimize } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useFullScreen } from '@/components/frame/useFullScreen';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { ShareButton } from '@/components/ui/ShareButton';
import { dailyAddress, dealAddress } from '@/lib/engine/address';
import { notify } from '@/lib/page/notices';
import { todayOf } from '@/lib/stats/dailies';
import { useSession, useTable } from '../context';
import type { LevelHelp } from '../levelView';
import { Help } from './Help';
import styles from './Menu.module.css';
import { MenuPage } from './MenuPage';

/** All that is not needed at every move: help, the daily, sharing, full screen and the level's own items. */
export function Menu({ close }: { close(): void }): ReactNode {
  const { view, rules, level, go, linkTo } = useTable();
  const deal = useSession(({ round }) => round.deal);
  const [isFullScreen, setFullScreen] = useFullScreen();
  const [help, setHelp] = useState<LevelHelp>();
  useEffect(() => void view.loadHelp().then(setHelp, () => notify('unloaded')), [view]);

  function openDaily(): void {
    const today = todayOf(level.game);
    close();
    go(dailyAddress(today.level.id, 'today', today.size));
  }

  function toggleFullScreen(): void {
    close();
    setFullScreen(!isFullScreen);
  }

  return (
    <Dialog title={level.game.name} onClose={close}>
      <div className={styles.items}>
        <MenuPage name="How to play" icon={CircleHelp}>
          {help && <Help help={help} />}
        </MenuPage>
        <Button onClick={toggleFullScreen}>
          {isFullScreen ? <Minimize size={20} /> : <Maximize size={20} />}
          <span>{isFullScreen ? 'Exit full screen' : 'Full screen'}</span>
        </Button>
        <Button onClick={openDaily}>
          <CalendarDays size={20} />
          Daily
        </Button>
        <ShareButton
          name="Share"
          look="both"
          shared={{ url: linkTo(dealAddress(rules, deal)) }}
          note={view.ShareNote && <view.ShareNote />}
        />
        {view.MenuItems && <view.MenuItems close={close} />}
      </div>
    </Dialog>
  );
}

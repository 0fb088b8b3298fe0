import { CalendarDays, Check, CircleHelp } from 'lucide';
import { useId, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Choice } from '@/components/ui/Choice';
import { Dialog } from '@/components/ui/Dialog';
import { Icon } from '@/components/ui/Icon';
import { ShareButton } from '@/components/ui/ShareButton';
import { dealAddress, isNamedByParameters, writeAddress } from '@/lib/engine/address';
import { range } from '@/lib/engine/grid';
import { useSession, useTable } from '../context';
import type { Extras } from '../level';
import { Help } from './Help';
import styles from './Menu.module.css';
import { MenuPage } from './MenuPage';

/** All that is not needed at every move: the levels, the sizes, the daily, sharing and help. */
export function Menu({ extras, close }: { extras: Extras; close(): void }): ReactNode {
  const { manifest, level, go, linkTo } = useTable();
  const { game } = level;
  const aboutId = useId();
  const deal = useSession(({ round }) => round.deal);

  function open(query: string): void {
    close();
    go(query);
  }

  /** A size that the player has chosen goes along to the other level. */
  function choose(id: string, isDefault: boolean): void {
    const size = isNamedByParameters(game, deal) ? undefined : deal.size;
    open(writeAddress({ ...game, level: id, isDefault }, { size }));
  }

  return (
    <Dialog title={manifest.name} onClose={close}>
      <div className={styles.levels} role="group" aria-label="Level">
        {manifest.levels.map(({ id, name, about }, place) => (
          <div key={id}>
            <Button
              aria-describedby={aboutId + id}
              aria-pressed={id === game.level}
              onClick={() => choose(id, place === 0)}
            >
              {' '}
              <b>{name}</b> {id === game.level && <Icon icon={Check} size={20} />}{' '}
            </Button>
            <small id={aboutId + id}>{about}</small>
          </div>
        ))}
      </div>
      {game.sizes && (
        <div className={styles.sizes}>
          <Choice
            label="Size"
            options={range(game.sizes.max + 1)
              .slice(game.sizes.min)
              .map((size) => ({ value: size, name: `${size}×${size}` }))}
            value={deal.size}
            onChange={(size) => (size === deal.size ? close() : open(writeAddress(game, { size })))}
          />
        </div>
      )}
      <div className={styles.items}>
        <MenuPage name="How to play" icon={CircleHelp}>
          <Help help={extras.help} />
        </MenuPage>
        <Button onClick={() => open(`level=${game.level}&day=today`)}>
          <Icon icon={CalendarDays} size={20} />
          Daily
        </Button>
        <ShareButton name="Share" look="both" shared={{ url: linkTo(dealAddress(game, deal)) }} />
        {extras.MenuItems && <extras.MenuItems close={close} />}
      </div>
    </Dialog>
  );
}

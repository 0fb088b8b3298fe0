'use client';

import { Minimize } from 'lucide-react';
import { type ReactNode, use, useEffect } from 'react';
import { PlayerContext } from '@/components/player/context';
import { focusBoard } from '@/components/ui/focus';
import styles from './ExitFullScreen.module.css';
import { useFullScreen } from './useFullScreen';

/** All that is left of the header while a game has the full screen. */
export function ExitFullScreen(): ReactNode {
  const player = use(PlayerContext);
  const [isOn, set] = useFullScreen();
  useEffect(() => {
    if (player) document.documentElement.toggleAttribute('data-full-screen', isOn);
  }, [player, isOn]);

  function exit(): void {
    set(false);
    focusBoard();
  }

  return (
    <button type="button" className={styles.exit} onClick={exit}>
      <Minimize size={14} />
      <span>Exit full screen</span>
    </button>
  );
}

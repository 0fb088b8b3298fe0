import { use } from 'react';
import { PlayerContext, useSetting } from '@/components/player/context';
import { FULL_SCREEN } from '@/lib/player/settings';

/**
 * Whether games hide the header and the footer, and the way to change that. The browser's own full
 * screen is asked for too. An iPhone has none, and no browser keeps it across a reload.
 */
export function useFullScreen(): [boolean, (isOn: boolean) => void] {
  const player = use(PlayerContext);
  function set(isOn: boolean): void {
    player?.choose('setting', FULL_SCREEN.id, isOn);
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
  return [useSetting(FULL_SCREEN), set];
}

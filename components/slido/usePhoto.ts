import { use, useEffect } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { PlayerContext } from '@/components/player/context';
import { loadPhoto, savePhoto } from '@/lib/player/photo';
import type { Player } from '@/lib/player/player';

/** A data URL, or null if the player has no photo. It is undefined until that is known. */
type Photo = string | null | undefined;

const photos = new WeakMap<Player, StoreApi<Photo>>();
const NOT_KNOWN = createStore<Photo>(() => undefined);

function photoOf(player: Player): StoreApi<Photo> {
  if (!photos.has(player))
    photos.set(
      player,
      createStore<Photo>(() => undefined),
    );
  return photos.get(player)!;
}

/** Uses this photo, or none, from now on. Says whether the browser kept that for next time. */
export function setPhoto(player: Player, photo: string | null): Promise<boolean> {
  photoOf(player).setState(photo, true);
  return savePhoto(player, photo);
}

/** The player's photo, which is read from the archive when it is first wanted. */
export function usePhoto(isWanted: boolean): Photo {
  const player = use(PlayerContext);
  useEffect(() => {
    if (!player || !isWanted || photoOf(player).getState() !== undefined) return;
    void loadPhoto(player).then((stored) =>
      photoOf(player).setState((chosen) => (chosen === undefined ? stored : chosen), true),
    );
  }, [player, isWanted]);
  return useStore(player ? photoOf(player) : NOT_KNOWN);
}

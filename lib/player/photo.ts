// The player's own picture. It is large, so it stays in the archive and is read when it is wanted.
import { factIn, type FactOf, keyOf } from './facts';
import type { Player } from './player';

const PHOTO = { kind: 'photo', id: 'mine' } as const;

async function storedPhoto(player: Player): Promise<FactOf<'photo'> | undefined> {
  return factIn(await player.lookUp([keyOf(PHOTO)]), PHOTO.kind, PHOTO.id);
}

/** The picture as a data URL, or null if there is none. */
export async function loadPhoto(player: Player): Promise<string | null> {
  return (await storedPhoto(player))?.value ?? null;
}

/** Says whether the browser has kept the change for next time. */
export async function savePhoto(player: Player, value: string | null): Promise<boolean> {
  const edits = ((await storedPhoto(player))?.edits ?? 0) + 1;
  player.put({ ...PHOTO, value, edits, here: true });
  return player.sync();
}

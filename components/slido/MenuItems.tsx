import { Camera, Grid3x3, Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlayer } from '@/components/player/context';
import { useTable } from '@/components/table/context';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { FileButton } from '@/components/ui/FileButton';
import { NUMBERS, PICTURE } from '@/lib/games/slido/manifest';
import type { Player } from '@/lib/player/player';
import { EnterPosition } from './EnterPosition';
import { PictureOptions } from './PictureOptions';
import { readPhoto } from './readPhoto';
import { setPhoto } from './usePhoto';

/** Makes a file the player's picture, and gives a sentence that says whether that worked. */
async function takePhoto(player: Player, file: File): Promise<string> {
  const photo = await readPhoto(file);
  if ('problem' in photo) return photo.problem;
  const saving = setPhoto(player, photo.value);
  player.choose('setting', PICTURE.id, 'photo');
  // Parts of a photo can look exactly alike.
  player.choose('setting', NUMBERS.id, true);
  return (await saving)
    ? 'Your photo stays on this device.'
    : 'This browser would not keep your photo for next time.';
}

export function MenuItems({ close }: { close(): void }): ReactNode {
  const player = usePlayer();
  const { setNote } = useTable().session;
  return (
    <>
      <MenuPage name="Options" icon={Image}>
        <PictureOptions />
      </MenuPage>
      <FileButton
        accept="image/*"
        onFile={(file) => {
          close();
          void takePhoto(player, file).then(setNote);
        }}
      >
        <Camera size={20} />
        Use my photo
      </FileButton>
      <MenuPage name="Enter a position" icon={Grid3x3}>
        <EnterPosition onOpen={close} />
      </MenuPage>
    </>
  );
}

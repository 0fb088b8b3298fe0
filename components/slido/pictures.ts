import { useSetting } from '@/components/player/context';
import { PICTURE, PICTURE_IDS } from '@/lib/games/slido/manifest';
import { assetUrl } from '@/lib/site';
import { usePhoto } from './usePhoto';

export const pictureUrl = (id: string): string => assetUrl(`pictures/${id}.svg`);

/** The address of the chosen picture, once it is known. Unless the player chooses, the seed does. */
export function usePicture(seed: number): string | undefined {
  const chosen = useSetting(PICTURE);
  const photo = usePhoto(chosen === 'photo');
  if (chosen === 'photo' && photo !== null) return photo;
  return pictureUrl(
    PICTURE_IDS.find((id) => id === chosen) ?? PICTURE_IDS[seed % PICTURE_IDS.length],
  );
}

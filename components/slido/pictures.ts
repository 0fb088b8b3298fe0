import { useEffect } from 'react';
import { PICTURE, PICTURE_IDS } from '@/lib/games/slido/manifest';
import { assetUrl } from '@/lib/site';
import { loadPhoto, usePhoto } from '@/lib/stores/photo';
import { useSetting } from '@/lib/stores/settings';

export const PICTURES = PICTURE_IDS.map((id) => ({
  id,
  name: id[0].toUpperCase() + id.slice(1),
  url: assetUrl(`pictures/${id}.svg`),
}));

/** The address of the chosen picture, once it is known. Unless the player chooses, the seed does. */
export function usePicture(seed: number): string | undefined {
  const chosen = useSetting(PICTURE);
  const photo = usePhoto();
  useEffect(() => {
    if (chosen === 'photo') void loadPhoto();
  }, [chosen]);

  if (chosen === 'photo' && photo !== null) return photo;
  return (PICTURES.find(({ id }) => id === chosen) ?? PICTURES[seed % PICTURES.length]).url;
}

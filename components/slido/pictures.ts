import { useEffect } from 'react';
import { assetUrl } from '@/lib/site';
import { loadPhoto, usePhoto } from '@/lib/stores/photo';
import { useSetting } from '@/lib/stores/settings';

export const PICTURES = [
  { id: 'lighthouse', name: 'Lighthouse', url: assetUrl('pictures/lighthouse.svg') },
  { id: 'balloons', name: 'Balloons', url: assetUrl('pictures/balloons.svg') },
  { id: 'rocket', name: 'Rocket', url: assetUrl('pictures/rocket.svg') },
] as const;

/** The address of the chosen picture, once it is known. Unless the player chooses, the seed does. */
export function usePicture(seed: number): string | undefined {
  const chosen = useSetting('picture');
  const photo = usePhoto();
  useEffect(() => {
    if (chosen === 'photo') void loadPhoto();
  }, [chosen]);

  if (chosen === 'photo' && photo !== null) return photo;
  return (PICTURES.find(({ id }) => id === chosen) ?? PICTURES[seed % PICTURES.length]).url;
}

import { assetUrl } from '@/lib/site';
import { useSetting } from '@/lib/stores/settings';

export const PICTURES = [
  { id: 'lighthouse', name: 'Lighthouse', url: assetUrl('pictures/lighthouse.svg') },
  { id: 'balloons', name: 'Balloons', url: assetUrl('pictures/balloons.svg') },
  { id: 'rocket', name: 'Rocket', url: assetUrl('pictures/rocket.svg') },
] as const;

/** The address of the chosen picture. Unless the player has chosen one, the seed does. */
export function usePicture(seed: number): string {
  const chosen = useSetting('picture');
  return (PICTURES.find(({ id }) => id === chosen) ?? PICTURES[seed % PICTURES.length]).url;
}

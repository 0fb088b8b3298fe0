import type { ReactNode } from 'react';
import { useSetting } from '@/components/player/context';
import { PICTURE } from '@/lib/games/slido/manifest';

export function PhotoNote(): ReactNode {
  return (
    useSetting(PICTURE) === 'photo' && <p>Your photo is not sent. The link has only the tiles.</p>
  );
}

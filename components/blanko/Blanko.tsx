'use client';

import type { ReactNode } from 'react';
import { GameScreen } from '@/components/table/GameScreen';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { CATALOG } from '@/lib/games/catalog';
import { presentBlanko } from './level';

const classic = presentBlanko(blankoClassic);

export function Blanko(): ReactNode {
  return (
    <GameScreen
      info={CATALOG.blanko}
      first={classic}
      more={{ phrasebook: async () => (await import('./phrasebook')).phrasebook }}
    />
  );
}

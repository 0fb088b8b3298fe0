'use client';

import type { ReactNode } from 'react';
import { Sheet } from '@/components/ui/Sheet';
import { GAMES } from '@/lib/games/catalog';
import { counted } from '@/lib/games/words';
import { Calendar } from './Calendar';
import { Chart } from './Chart';
import { GameStats } from './GameStats';
import { useStats } from './useStats';

export function Stats(): ReactNode {
  const { rounds, variants } = useStats();
  const won = rounds.filter(({ outcome }) => outcome === 'won').length;
  return (
    <Sheet title="Stats">
      <p>
        {rounds.length > 0
          ? `${counted(rounds.length, 'round')} played, ${won.toLocaleString('en')} won.`
          : 'A clean slate. Finish one round of any game, and this page starts to fill with colour.'}
      </p>
      <Calendar rounds={rounds} />
      <Chart variants={variants.filter((variant) => variant.rounds.length > 0)} />
      {GAMES.map((game) => (
        <GameStats
          key={game.id}
          game={game}
          variants={variants.filter((variant) => variant.game === game)}
        />
      ))}
    </Sheet>
  );
}

import { use } from 'react';
import { createStore, useStore } from 'zustand';
import type { PlayerName, Players, PlayersState } from '@/lib/player/players';
import { PlayersContext } from './context';

const NOBODY = createStore<PlayersState>(() => ({ player: null, names: [] }));

interface PlayersNow {
  players: Players | null;
  names: readonly PlayerName[];
  /** This tab's player. It is undefined for someone who plays alone, who is never shown a name. */
  playing?: PlayerName;
}

export function usePlayers(): PlayersNow {
  const players = use(PlayersContext);
  const { player, names } = useStore(players?.store ?? NOBODY);
  const playing = names.length > 1 ? names.find(({ id }) => id === player?.id) : undefined;
  return { players, names, playing };
}

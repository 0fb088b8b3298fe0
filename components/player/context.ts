import { createContext, use, useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import type { Setting } from '@/lib/engine/game';
import { type Facts, factsOfKind } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import type { Players } from '@/lib/player/players';
import type { SavedRound } from '@/lib/player/savedRound';
import { settingIn } from '@/lib/player/settings';

/** Both are null in the prerendered page, and until storage has been read. */
export const PlayerContext = createContext<Player | null>(null);
export const PlayersContext = createContext<Players | null>(null);

const NO_FACTS = createStore<Facts>(() => new Map());

/** For a component that is shown only once the player has been opened. */
export function usePlayer(): Player {
  const player = use(PlayerContext);
  if (!player) throw new Error('This component needs an open player.');
  return player;
}

export function useFacts<T>(select: (facts: Facts) => T): T {
  return useStore(use(PlayerContext)?.facts ?? NO_FACTS, select);
}

/** The rounds that are known without the archive: the records, and the latest of each level. */
export function useKnownRounds(): SavedRound[] {
  const facts = useFacts((all) => all);
  return useMemo(() => factsOfKind(facts, 'round'), [facts]);
}

export function useSetting<Value>(setting: Setting<Value>): Value {
  return useFacts((facts) => settingIn(facts, setting));
}

export function useSetSetting(): <Value>(setting: Setting<Value>, value: Value) => void {
  const player = usePlayer();
  return ({ id }, value) => player.choose('setting', id, value);
}

'use client';

import { type ReactNode, useLayoutEffect, useState } from 'react';
import { notify, withdraw } from '@/lib/page/notices';
import { openBrowser, type Problem } from '@/lib/player/db/browser';
import type { Player } from '@/lib/player/player';
import { openPlayers, type Players } from '@/lib/player/players';
import { PlayerContext, PlayersContext } from './context';

/** Long enough to gather the many writes of another tab's sync into one reading. */
const GATHER_MS = 30;

function report(problem: Problem, isPresent = true): void {
  if (isPresent) notify(problem);
  else withdraw(problem);
}

function followOtherTabs(players: Players, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function reload(): void {
    timer = undefined;
    void players.reload();
  }
  window.addEventListener('storage', () => (timer ??= setTimeout(reload, GATHER_MS)), { signal });
  // A page in the back-forward cache hears no storage events.
  window.addEventListener('pageshow', ({ persisted }) => persisted && reload(), { signal });
}

/** Opens this tab's player, and hands them down to every page. */
export function PlayerProvider({ children }: { children: ReactNode }): ReactNode {
  const [players, setPlayers] = useState<Players | null>(null);
  const [player, setPlayer] = useState<Player | null>(null);

  useLayoutEffect(() => {
    const opened = openPlayers(openBrowser(window, report));
    const listening = new AbortController();
    followOtherTabs(opened, listening.signal);
    function show(): void {
      setPlayers(opened);
      setPlayer(opened.store.getState().player);
    }
    show();
    const stop = opened.store.subscribe(show);
    return () => {
      listening.abort();
      stop();
    };
  }, []);

  return (
    <PlayersContext value={players}>
      <PlayerContext value={player}>{children}</PlayerContext>
    </PlayersContext>
  );
}

// The people who share a browser, and which of them this tab belongs to.
import { createStore, type StoreApi } from 'zustand';
import { type Browser, PREFIX } from './db/browser';
import { FIRST_PLAYER, openPlayer, type Player } from './player';
import { randomId } from './randomId';

export const MOST_PLAYERS = 8;

/** In sessionStorage it holds this tab's player, and in localStorage the player for a new tab. */
export const PLAYING_KEY = `${PREFIX}playing`;
/** The list of players is stored as the facts of this owner. */
const LIST_OWNER = 'players';

export interface PlayerName {
  id: string;
  name: string;
  /** False for a first player who has not been given a name, and goes by `Player 1`. */
  isChosen: boolean;
}

export interface PlayersState {
  /** Null until the tab's player has been opened. */
  player: Player | null;
  /** The first player, and then the others by name. */
  names: readonly PlayerName[];
}

export interface Players {
  store: StoreApi<PlayersState>;
  /** Reads storage again, as another tab may have changed it. */
  reload(): Promise<void>;
  /** Any player of this browser. */
  open(id: string): Player;
  switchTo(id: string): Promise<void>;
  /** Adds a player, and switches to them. */
  add(name: string): Promise<void>;
  rename(id: string, name: string): void;
  /** Erases this tab's player's data. `hidden` means that the browser would not delete the archive yet. */
  erase(): Promise<'erased' | 'hidden' | 'refused'>;
  /** Erases this tab's player's data, and takes them off the list. */
  remove(): ReturnType<Players['erase']>;
}

export function openPlayers(browser: Browser): Players {
  const list = openPlayer(browser, LIST_OWNER);
  const store = createStore<PlayersState>(() => ({ player: null, names: [] }));
  /** A player stays open after a switch, as they may have facts that storage has not taken yet. */
  const opened = new Map<string, Player>();
  let wanted =
    browser.session.getItem(PLAYING_KEY) ?? browser.local.getItem(PLAYING_KEY) ?? FIRST_PLAYER;

  function namesNow(): PlayerName[] {
    const others = list
      .all('player')
      .flatMap(({ id, value }) =>
        value && id !== FIRST_PLAYER ? { id, name: value, isChosen: true } : [],
      )
      .sort((a, b) => a.name.localeCompare(b.name));
    const name = list.get('player', FIRST_PLAYER)?.value;
    return [{ id: FIRST_PLAYER, name: name ?? 'Player 1', isChosen: Boolean(name) }, ...others];
  }

  function open(id: string): Player {
    if (opened.get(id)?.isErased() ?? true) {
      opened.set(id, openPlayer(browser, id));
      void opened.get(id)!.sync();
    }
    return opened.get(id)!;
  }

  function playerNow(): Player {
    return open(namesNow().some((one) => one.id === wanted) ? wanted : FIRST_PLAYER);
  }

  async function show(): Promise<void> {
    const player = playerNow();
    if (player.oldKeysRead) await player.oldKeysRead;
    if (player !== playerNow()) return show();
    if (list.get('player', wanted)?.value === null) {
      browser.report('removed');
      pin(FIRST_PLAYER);
    }
    player.reload();
    store.setState({ player, names: namesNow() });
  }

  function pin(id: string): void {
    wanted = id;
    try {
      browser.session.setItem(PLAYING_KEY, id);
    } catch {
      // With sessionStorage full, the tab keeps its player until it is reloaded.
    }
  }

  function switchTo(id: string): Promise<void> {
    pin(id);
    browser.write(PLAYING_KEY, id);
    return show();
  }

  async function erase(): ReturnType<Players['erase']> {
    if (!(await playerNow().erase())) return 'refused';
    await show();
    return (await playerNow().sync()) ? 'erased' : 'hidden';
  }

  pin(wanted);
  list.facts.subscribe(show);
  void list.sync();
  void show();

  return {
    store,
    open,
    switchTo,
    erase,
    rename: (id, name) => list.choose('player', id, name),
    reload() {
      list.reload();
      return show();
    },
    add(name) {
      const id = randomId();
      list.choose('player', id, name);
      return switchTo(id);
    },
    async remove() {
      const { id } = playerNow();
      const outcome = await erase();
      if (outcome !== 'erased') return outcome;
      await switchTo(FIRST_PLAYER);
      list.choose('player', id, null);
      return outcome;
    },
  };
}

import { searchOf } from '@/lib/site';

/** The skip link's target, which names no deal. */
const SKIP_HASH = '#main';

let followed: string | null = null;

const dealHash = (): string => (location.hash === SKIP_HASH ? '' : location.hash);
const currentAddress = (): string => location.search + dealHash();

/** The address's parameters, now marked as followed. Those after a `#` are a replay's. */
export function takeAddress(): { params: URLSearchParams; isReplay: boolean } {
  followed = currentAddress();
  const isReplay = dealHash() !== '';
  return {
    params: new URLSearchParams(isReplay ? location.hash.slice(1) : location.search),
    isReplay,
  };
}

/** Whether the player has gone to an address that the table has not followed yet. */
export function hasNewAddress(): boolean {
  // The skip link takes the place of a replay's address, which stays on the table.
  return currentAddress() !== (location.hash === SKIP_HASH ? followed?.split('#')[0] : followed);
}

/** Makes the address say what is on the table, without dealing again. */
export function showAddress(query: string): void {
  followed = searchOf(query);
  if (followed !== currentAddress()) history.replaceState(null, '', location.pathname + followed);
}

/** A full link to this game's page. */
export function linkTo(query: string): string {
  return location.href.split(/[?#]/)[0] + searchOf(query);
}

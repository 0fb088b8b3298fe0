import { type Link, readLink } from '@/lib/links/link';
import { searchOf } from '@/lib/site';

/** The skip link's target, which names no deal. */
const SKIP_HASH = '#main';

let followed: string | null = null;

const dealHash = (): string => (location.hash === SKIP_HASH ? '' : location.hash);
const currentAddress = (): string => location.search + dealHash();

/** What the address says, now marked as followed. */
export function takeAddress(): Link {
  followed = currentAddress();
  return readLink(followed);
}

/** Whether the player has gone to an address that the table has not followed yet. */
export function hasNewAddress(): boolean {
  // The skip link takes the place of a replay's address, which stays on the table.
  return currentAddress() !== (location.hash === SKIP_HASH ? followed?.split('#')[0] : followed);
}

/** Makes the address say what is on the table, without dealing again. */
export function showAddress(query: string): void {
  followed = searchOf(query);
  if (followed !== currentAddress())
    history.replaceState({ deeper: history.state?.deeper }, '', location.pathname + followed);
}

/** A full link to this game's page. */
export function linkTo(query: string): string {
  return location.href.split(/[?#]/)[0] + searchOf(query);
}

/** The skip link's target, which names no deal. */
const SKIP_HASH = '#main';

let followed: string | null = null;

function currentAddress(): string {
  return location.search + (location.hash === SKIP_HASH ? '' : location.hash);
}

/** The address's parameters, now marked as followed. */
export function takeAddress(): URLSearchParams {
  followed = currentAddress();
  return new URLSearchParams(location.search);
}

/** Whether the player has gone to an address that the table has not followed yet. */
export function hasNewAddress(): boolean {
  return location.hash !== SKIP_HASH && currentAddress() !== followed;
}

/** Makes the address say what is on the table, without dealing again. */
export function showAddress(query: string): void {
  followed = query && `?${query}`;
  if (followed !== currentAddress()) history.replaceState(null, '', location.pathname + followed);
}

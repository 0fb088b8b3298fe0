import type { Player } from './player';

/** A refusal that comes sooner than this was the browser's own: nobody answers a question so fast. */
const ANSWERED_AFTER_MS = 500;
const ASK_AGAIN_AFTER_MS = 86_400_000;

/**
 * Asks the browser not to clear the site's data. Chrome and Safari decide by themselves, and may
 * agree once the site has been used more. Firefox asks the player, who is asked only once.
 */
export async function askToKeepStorage(player: Player): Promise<void> {
  const [asked, refused] = ['asked', 'refused'].map((id) => player.get('done', id)?.value);
  const now = Date.now();
  const mayAskAgain = refused === asked && Math.abs(now - (asked ?? 0)) >= ASK_AGAIN_AFTER_MS;
  // `navigator.storage` is missing on plain HTTP.
  if (!mayAskAgain || !navigator.storage) return;
  player.choose('done', 'asked', now);
  const isKept = await navigator.storage.persist().catch(() => false);
  if (!isKept && Date.now() - now < ANSWERED_AFTER_MS) player.choose('done', 'refused', now);
}

import { writeAddress } from '@/lib/engine/address';
import type { Deal } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import type { Shared } from '../context';

/** The round that is being raced, if it is of this deal. */
export function rivalOn(shared: Shared | undefined, deal: Deal | undefined): Round | undefined {
  if (!deal || shared?.answer !== 'race') return;
  const { game, deal: theirs } = shared.round;
  return writeAddress(game, deal) === writeAddress(game, theirs) ? shared.round : undefined;
}

import type { Meeting } from '@/lib/stats/league';
import { entryText } from '@/lib/stats/outcome';
import { shortScore } from './RoundCell';

/** How the player did against a friend at one deal, such as `Won: 31 moves to 40`. */
export function meetingText({ mine, theirs, lead }: Meeting): string {
  const outcome = lead > 0 ? 'Won' : lead < 0 ? 'Lost' : 'Drawn';
  if (mine.outcome === 'lost')
    return `${outcome}: ${theirs.outcome === 'lost' ? 'neither of you finished' : 'you did not finish'}`;
  if (theirs.outcome === 'lost') return `${outcome}: they did not finish`;
  if (!mine.assisted !== !theirs.assisted)
    return `${outcome}: ${mine.assisted ? 'you' : 'they'} had help`;
  return `${outcome}: ${entryText(mine)} to ${shortScore(theirs)}`;
}

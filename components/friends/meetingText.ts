import type { Meeting } from '@/lib/stats/league';
import { entryText } from '@/lib/stats/outcome';
import { shortScore } from './RoundCell';

/** What decided a meeting, in the order that `compareEntries` looks. */
function reasonOf({ mine, theirs }: Meeting): string {
  if (mine.outcome === 'lost' && theirs.outcome === 'lost') return 'neither of you finished';
  if (mine.outcome === 'lost') return 'you did not finish';
  if (theirs.outcome === 'lost') return 'they did not finish';
  if (mine.assisted && !theirs.assisted) return 'you had help';
  if (theirs.assisted && !mine.assisted) return 'they had help';
  return `${entryText(mine)} to ${shortScore(theirs)}`;
}

/** How the player did against a friend at one deal, such as `Won: 31 moves to 40`. */
export function meetingText(meeting: Meeting): string {
  const outcome = meeting.lead > 0 ? 'Won' : meeting.lead < 0 ? 'Lost' : 'Drawn';
  return `${outcome}: ${reasonOf(meeting)}`;
}

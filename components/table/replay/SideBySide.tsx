import { type ReactNode, useEffect, useState } from 'react';
import { paceOf, stepsBy } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createPlayback, type Playback } from '@/lib/session/playback';
import { useRivalName } from '../race/useRivalName';
import { ReplayLayout } from './ReplayLayout';
import { ReplayBoard } from './ReplayBoard';
import { ReplayControls } from './ReplayControls';

/** A playback for each round, and one that controls both. The round that lasted longer leads. */
function pairUp(rounds: readonly Round[]): { each: Playback[]; both: Playback } {
  const each = rounds.map((round) =>
    createPlayback(round, REAL_CLOCK, round.rules.replaysInRealTime || !round.rules.race.moves),
  );
  const paces = rounds.map(paceOf);
  const first = Number(paces[1].at(-1)!.at > paces[0].at(-1)!.at);
  const [lead, other] = [each[first], each[1 - first]];

  function seek(position: number): void {
    lead.seek(position);
    other.seek(position && stepsBy(paces[1 - first], paces[first][position].at));
  }

  return {
    each,
    both: {
      ...lead,
      seek,
      play() {
        if (lead.isAtEnd()) seek(0);
        lead.play();
        if (!other.isAtEnd()) other.play();
      },
      pause: () => each.forEach(({ pause }) => pause()),
      setSpeed: (speed) => each.forEach(({ setSpeed }) => setSpeed(speed)),
    },
  };
}

/** The player's round and the rival's, played together. */
export function SideBySide({ rounds }: { rounds: Round[] }): ReactNode {
  const [{ each, both }] = useState(() => pairUp(rounds));
  const names = ['You', useRivalName(rounds[1]) ?? 'Rival'];
  useEffect(() => {
    both.play();
    return both.pause;
  }, [both]);
  return (
    <ReplayLayout
      title="race"
      boards={each.map((playback, place) => (
        <ReplayBoard key={place} playback={playback} name={names[place]} />
      ))}
    >
      <ReplayControls playback={both} />
    </ReplayLayout>
  );
}

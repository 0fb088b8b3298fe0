import { type ReactNode, useEffect, useState } from 'react';
import { type Course, paceOf, stepsBy } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createPlayback, type Playback } from '@/lib/session/playback';
import { Frame } from './Frame';
import { Screen } from './Screen';
import { Transport } from './Transport';

const NAMES = ['You', 'Rival'];

/** A playback for each round, and one that works both. The round that lasted longer leads. */
function pairUp(rounds: readonly Round[], course: Course): { each: Playback[]; both: Playback } {
  const each = rounds.map((round) =>
    createPlayback(round, REAL_CLOCK, round.game.timed || !course.moves),
  );
  const paces = rounds.map((round) => paceOf(round, course));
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
export function SideBySide({ rounds, course }: { rounds: Round[]; course: Course }): ReactNode {
  const [{ each, both }] = useState(() => pairUp(rounds, course));
  useEffect(() => {
    both.play();
    return both.pause;
  }, [both]);
  return (
    <Frame
      title="race"
      screens={each.map((playback, place) => (
        <Screen key={place} playback={playback} name={NAMES[place]} />
      ))}
    >
      <Transport playback={both} />
    </Frame>
  );
}

import type { ReactNode } from 'react';
import type { Watching } from '@/lib/session/sessionTypes';
import { RoundReview } from './RoundReview';
import { SideBySide } from './SideBySide';

/** Takes the table's place while a round is watched: alone with its review, or beside a rival's. */
export function Replay(watching: Watching): ReactNode {
  const { round, rival } = watching;
  return rival ? <SideBySide rounds={[round, rival]} /> : <RoundReview {...watching} />;
}

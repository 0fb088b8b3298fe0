import { type ReactNode, useEffect, useState } from 'react';
import { usePlayer } from '@/components/player/context';
import { useSession } from '@/components/table/context';
import type { Deal } from '@/lib/engine/rules';
import type { TrailState } from '@/lib/games/crusho/trail/rules';
import type { Player } from '@/lib/player/player';
import { stageOf } from '@/lib/stats/trail';
import { Picture } from '../CandyCell';
import { pictureOf, pictureOfFrost, PIECES } from './pictures';
import styles from './Trail.module.css';

/** Each piece's line, and the stage that teaches it. */
const INTRODUCTIONS = [
  { kind: 'frost', stage: 5, line: 'Frost: crush on it to melt a layer.' },
  { kind: 'crate', stage: 21, line: 'Crate: crush a line beside it.' },
  { kind: 'rocket', stage: 3, line: 'Rocket: line it up to fire it.' },
  { kind: 'bomb', stage: 7, line: 'Bomb: line it up to set it off.' },
  { kind: 'rainbow', stage: 9, line: 'Rainbow: swap it to clear a colour.' },
] as const;

type Introduction = (typeof INTRODUCTIONS)[number];

function hasMet(player: Player, { kind, stage }: Introduction): boolean {
  const hasPlayedStage = player.all('round').some((one) => one.played && stageOf(one) === stage);
  return hasPlayedStage || player.get('met', kind) !== undefined;
}

/** The picture of such a piece on the board, if there is one. */
function pictureOn({ board, frost }: TrailState, { kind }: Introduction): number | undefined {
  if (kind === 'frost') return pictureOfFrost(Math.max(...frost));
  const piece = board.find((one) => one.kind === kind);
  return piece && pictureOf(piece);
}

/** A line for each piece on the board of a daily or a made stage that is new to the player. It stays until they move. */
export function useNewPieces(deal: Deal, state: TrailState, canSwap: boolean): ReactNode {
  const player = usePlayer();
  // There is room for three lines, or for one beside a race's bars. The rest come after a move.
  const most = useSession(({ rival }) => (rival ? 1 : 3));
  const [shown, setShown] = useState<{ on: TrailState; pieces: Introduction[] }>();
  if ((deal.daily ?? deal.made) && canSwap && shown?.on !== state) {
    const pieces = INTRODUCTIONS.filter(
      (piece) => pictureOn(state, piece) !== undefined && !hasMet(player, piece),
    ).slice(0, most);
    setShown({ on: state, pieces });
  }

  const hasMovedOn = shown !== undefined && state.moves > shown.on.moves;
  useEffect(() => {
    if (hasMovedOn) shown.pieces.forEach(({ kind }) => player.put({ kind: 'met', id: kind }));
  }, [hasMovedOn, shown, player]);

  if (shown?.on !== state || shown.pieces.length === 0) return;
  return shown.pieces.map((piece) => (
    <span key={piece.kind} className={styles.introduction}>
      <Picture sprite={PIECES} place={pictureOn(state, piece)!} />
      <span>{`${piece.line} `}</span>
    </span>
  ));
}

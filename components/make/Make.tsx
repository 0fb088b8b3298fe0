'use client';

import { type ReactNode, Suspense, use, useEffect } from 'react';
import { PlayerContext, useFacts, usePlayer } from '@/components/player/context';
import { CardPage } from '@/components/ui/CardPage';
import { Choice } from '@/components/ui/Choice';
import { lazyPart } from '@/components/ui/lazyPart';
import { GAMES } from '@/lib/games/catalog';
import { factIn } from '@/lib/player/facts';
import styles from './Make.module.css';

const EDITORS: Record<string, (props: object) => ReactNode> = {
  blanko: lazyPart(async () => (await import('./BlankoEditor')).BlankoEditor),
  slido: lazyPart(async () => (await import('./SlidoEditor')).SlidoEditor),
  tetro: lazyPart(async () => (await import('./TetroEditor')).TetroEditor),
  crusho: lazyPart(async () => (await import('./CrushoEditor')).CrushoEditor),
};

const OPTIONS = GAMES.map(({ id, name }) => ({ value: id, name }));
/** The draft under this id says which game's editor is open. */
const OPEN = 'open';

function Editors(): ReactNode {
  const player = usePlayer();
  const open = useFacts((facts) => factIn(facts, 'draft', OPEN)?.value.game);
  const { value: game } = OPTIONS.find(({ value }) => value === open) ?? OPTIONS[0];
  const Editor = EDITORS[game];

  // A review links to an editor with a position.
  useEffect(() => {
    const linked = new URLSearchParams(location.hash.slice(1)).get('game');
    if (linked) player.choose('draft', OPEN, { game: linked });
  }, [player]);

  return (
    <CardPage
      title="Make"
      beside={
        <Choice
          label="Game"
          options={OPTIONS}
          value={game}
          onChange={(id) => player.choose('draft', OPEN, { game: id })}
        />
      }
    >
      <p className={styles.about}>Your own puzzle, as a link or a QR code.</p>
      <div className={styles.editor} data-game={game}>
        <Suspense fallback={<div data-pending />}>
          <Editor />
        </Suspense>
      </div>
    </CardPage>
  );
}

/** An editor for each game, which turns a player's own puzzle into a link. */
export function Make(): ReactNode {
  const player = use(PlayerContext);
  return player ? <Editors key={player.id} /> : <CardPage title="Make" />;
}

import { useState } from 'react';
import { useFacts, usePlayer } from '@/components/player/context';
import { factIn } from '@/lib/player/facts';

/** An editor's fields as they were typed or painted. One that has not been touched is missing. */
export type Draft = Partial<Record<string, string>>;

export interface Drafting {
  draft: Draft;
  /** @param continues It is more of the last change, as a stroke of paint is, and is undone with it. */
  change(fields: Record<string, string>, continues?: boolean): void;
  /** There is none if nothing has been changed since the page was opened. */
  undo?(): void;
}

const EMPTY = {};

/** A game's draft, which is stored with the player's data at every change. */
export function useDraft(game: string): Drafting {
  const player = usePlayer();
  const draft = useFacts((facts) => factIn(facts, 'draft', game)?.value) ?? EMPTY;
  const [past, setPast] = useState<Record<string, string>[]>([]);

  function undo(): void {
    player.choose('draft', game, past.at(-1)!);
    setPast(past.slice(0, -1));
  }

  return {
    draft,
    undo: past.length > 0 ? undo : undefined,
    change(fields, continues) {
      if (!continues) setPast([...past, draft]);
      player.choose('draft', game, { ...draft, ...fields });
    },
  };
}

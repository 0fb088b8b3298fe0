import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Manifest } from '@/lib/engine/manifest';
import type { Round } from '@/lib/engine/round';
import type { Session, SessionState } from '@/lib/session/session';
import type { Level } from './level';

/** A result that a link has brought, and what the player has chosen to do with it. */
export interface Shared {
  round: Round;
  answer?: 'race' | 'watch';
  /** The player's own round of that deal, to watch beside it. */
  mine?: Round;
  /** It has no times to race against, and so no invitation. */
  untimed?: boolean;
}

export interface TableValue {
  manifest: Manifest;
  level: Level;
  session: Session;
  /** It stands in for the real one in the prerendered page, where no deal is known. */
  pending?: boolean;
  /** The address named a level, and none of its deals. */
  unnamed?: boolean;
  shared?: Shared;
  /** With no answer, it goes back to the invitation. */
  answer(answer?: Shared['answer'], mine?: Round): void;
  /** Opens another address of this game, given as its query. `afresh` deals a finished daily again. */
  go(query: string, afresh?: boolean): void;
  /** A full link to this game's page, with this query. */
  linkTo(query: string): string;
}

export const TableContext = createContext<TableValue | null>(null);

export function useTable(): TableValue {
  const table = use(TableContext);
  if (!table) throw new Error('This component belongs inside a Table.');
  return table;
}

export function useSession<T>(select: (state: SessionState) => T): T {
  return useStore(useTable().session.store, select);
}

import { type ReactNode, Suspense } from 'react';
import { lazyPart, useOnceLoaded } from '@/components/ui/lazyPart';
import { shownRound } from '@/lib/session/shownRound';
import { useSession, useTable } from './context';
import { EffectsLayer } from './EffectsLayer';
import { StatusLine } from './StatusLine';
import { TableHead } from './TableHead';
import { type Gestures, Part, TableGrid } from './TableParts';

const ResultCard = lazyPart(async () => (await import('./result/ResultCard')).ResultCard);
const RivalBar = lazyPart(async () => (await import('./race/RivalBar')).RivalBar);

interface Props {
  counters: ReactNode;
  board: ReactNode;
  /** What the level has to say just now. */
  message?: ReactNode;
  /** Where there is room, `tools` go to the board's left, `bar` under it and `aside` to its right. */
  tools?: ReactNode;
  bar?: ReactNode;
  aside?: ReactNode;
  gestures?: Gestures;
}

/** The one layout of every level: a board, with the same things in the same places around it. */
export function TableLayout({
  counters,
  board,
  message,
  tools,
  bar,
  aside,
  gestures,
}: Props): ReactNode {
  const { view, session } = useTable();
  const { Card = ResultCard } = view;
  const card = useOnceLoaded(useSession((state) => state.card));
  const rival = useSession(({ rival, last, behind }) => (last || behind ? undefined : rival));
  const concealed = useSession((state) => state.concealed && shownRound(state) === state.round);
  return (
    <TableGrid view={view} concealed={concealed} gestures={gestures}>
      <TableHead />
      <Part name="instruction">
        <p>{view.instruction}</p>
      </Part>
      <Part name="counters">{counters}</Part>
      <Part name="board">
        {board}
        <EffectsLayer store={session.store} />
      </Part>
      <Suspense>{card && <Card ending={card} />}</Suspense>
      <Suspense>{rival && <RivalBar rival={rival} />}</Suspense>
      <StatusLine message={message} />
      <Part name="tools">{tools}</Part>
      <Part name="bar">{bar}</Part>
      <Part name="aside">{aside}</Part>
    </TableGrid>
  );
}

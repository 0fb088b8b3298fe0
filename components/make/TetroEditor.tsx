import { Delete } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useSearch } from '@/components/made/useSearch';
import { Blocks, PiecePreview } from '@/components/tetro/Blocks';
import { Button, IconButton } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { Choice } from '@/components/ui/Choice';
import fields from '@/components/ui/Field.module.css';
import { Select } from '@/components/ui/Select';
import { ShareButton } from '@/components/ui/ShareButton';
import { pluralize } from '@/lib/engine/format';
import { range } from '@/lib/engine/grid';
import { FUMEN_ROWS, type Position, readFumen, writeFumen } from '@/lib/games/tetro/fumen';
import { MADE_BOARD } from '@/lib/games/tetro/made';
import { EMPTY, MOST_PIECES, MOST_ROWS } from '@/lib/games/tetro/puzzle/text';
import { KINDS, tetromino } from '@/lib/games/tetro/tetrominoes';
import { WIDTH } from '@/lib/games/tetro/well';
import styles from './Make.module.css';
import { type Brush, Painter } from './Painter';
import { Send, TitleField, type Verdict } from './Send';
import { UndoButton } from './UndoButton';
import { useDraft } from './useDraft';

const EMPTY_ROW = EMPTY.repeat(WIDTH);
const [FEWEST_ROWS, ROWS_AT_ONCE] = [6, 2];

const BRUSHES: readonly Brush[] = [
  ...['X', ...KINDS].map((mark) => ({
    mark,
    name: mark === 'X' ? 'Block' : `${mark} block`,
    picture: (
      <svg viewBox="0 0 1 1" aria-hidden>
        <Blocks kind={mark} cells={[[0, 0]]} />
      </svg>
    ),
  })),
  { mark: EMPTY, name: 'Empty', picture: null },
];

const GOALS = [
  { value: 'clear', name: 'Empty the board' },
  ...['single', 'double', 'triple'].map((name, place) => ({
    value: `tspin-${place + 1}`,
    name: `T-spin ${name}`,
  })),
  ...range(10).map((place) => ({
    value: `rows-${place + 1}`,
    name: `Clear ${pluralize(place + 1, 'row')}`,
  })),
];
const HOLDS = [
  { value: 'yes', name: 'With hold' },
  { value: 'no', name: 'No hold' },
];

/** A board's rows, with empty ones on top to paint in. Anything that is no row is left out. */
function rowsOf(board: string): string[] {
  const rows = board
    .split('/')
    .filter((row) => /^[_XIJLOSTZ]{10}$/.test(row))
    .slice(-FUMEN_ROWS);
  return [...range(Math.max(0, FEWEST_ROWS - rows.length)).map(() => EMPTY_ROW), ...rows];
}

const piecesIn = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^IJLOSTZ]/g, '')
    .slice(0, MOST_PIECES);

function useVerdict(puzzle: string, hasPieces: boolean): Verdict {
  const start = useMemo(() => MADE_BOARD.start(puzzle), [puzzle]);
  const found = useSearch('tetro', 'solve', 'value' in start && start.value);
  if (!hasPieces)
    return { kind: 'unproven', words: 'It needs some pieces, under “Pieces and goal”.' };
  if ('problem' in start) return { kind: 'wrong', words: start.problem };
  if (!found) return { kind: 'unproven', words: 'Looking for a solution…', puzzle };
  if (found === 'impossible')
    return {
      kind: 'wrong',
      words: 'These pieces cannot meet the goal. Change either, or the board.',
    };
  return found === 'unproven'
    ? {
        kind: 'unproven',
        words: 'It is too large to search. Solve it under Try it, and it can be sent.',
        puzzle,
      }
    : {
        kind: 'proven',
        words: `It can be solved with ${pluralize(found.length, 'piece')}.`,
        puzzle,
      };
}

export function TetroEditor(): ReactNode {
  const drafting = useDraft('tetro');
  const { draft, change, undo } = drafting;
  const { goal = 'clear', hold = 'yes' } = draft;
  const [rows, pieces] = [rowsOf(draft.board ?? ''), piecesIn(draft.pieces ?? '')];
  const board = rows.join('/').replace(/^(_{10}(\/|$))+/, '');
  const verdict = useVerdict(
    `board=${board}&pieces=${pieces}&goal=${goal}&hold=${hold}`,
    pieces !== '',
  );
  const [fumen, setFumen] = useState({ text: '', outcome: '' });

  const take = (position: Position): void => change({ ...position });

  function takeFumen(text: string): void {
    const read = readFumen(text);
    if ('problem' in read) return setFumen({ text, outcome: text && read.problem });
    const isCut = read.value.pieces.length > MOST_PIECES;
    take({ ...read.value, pieces: read.value.pieces || pieces });
    setFumen({
      text,
      outcome: `Its first page is on the board${isCut ? `, with its first ${MOST_PIECES} pieces` : ''}.`,
    });
  }

  // A review's position comes in the address, which then drops it so that a reload keeps any changes.
  const takeLinked = useEffectEvent(() => {
    const linked = new URLSearchParams(location.hash.slice(1));
    if (!linked.has('board')) return;
    change({
      board: linked.get('board')!.slice(0, 1000),
      pieces: piecesIn(linked.get('pieces') ?? ''),
      goal: 'rows-1',
    });
    history.replaceState(null, '', location.pathname + location.search);
  });
  useEffect(() => takeLinked(), []);

  const addRows = (): void =>
    change({
      board: [
        ...range(Math.min(ROWS_AT_ONCE, MOST_ROWS - rows.length)).map(() => EMPTY_ROW),
        ...rows,
      ].join('/'),
    });

  return (
    <>
      <div className={styles.cards}>
        <Card title="Your board">
          <Painter
            label="Tetro board"
            rows={rows}
            brushes={BRUSHES}
            onPaint={(painted, continues) => change({ board: painted.join('/') }, continues)}
          />
          <div className={fields.buttons}>
            <UndoButton undo={undo} />
            <Button disabled={rows.length >= MOST_ROWS} onClick={addRows}>
              More rows
            </Button>
            <Button onClick={() => take({ board: '', pieces: '' })}>Clear</Button>
          </div>
        </Card>
        <Card title="Pieces and goal">
          <div className={styles.beside}>
            <label className={fields.field}>
              <span>Pieces</span>
              <input
                placeholder={`Up to ${MOST_PIECES}, such as TIO`}
                autoComplete="off"
                autoCapitalize="characters"
                spellCheck={false}
                value={pieces}
                onChange={({ target }) => change({ pieces: piecesIn(target.value) })}
              />
            </label>
            <IconButton
              icon={Delete}
              label="Take the last piece away"
              disabled={!pieces}
              onClick={() => change({ pieces: pieces.slice(0, -1) })}
            />
          </div>
          <div className={styles.brushes} role="group" aria-label="Add a piece">
            {KINDS.map((kind) => (
              <Button
                key={kind}
                data-icon
                disabled={pieces.length >= MOST_PIECES}
                onClick={() => change({ pieces: pieces + kind })}
              >
                <span>
                  <PiecePreview piece={tetromino(kind)} />
                </span>
              </Button>
            ))}
          </div>
          <div className={fields.buttons}>
            <Select
              label="Goal"
              options={GOALS}
              value={goal}
              onChange={(next) => change({ goal: next })}
            />
            <Choice
              label="Hold"
              options={HOLDS}
              value={hold}
              onChange={(next) => change({ hold: next })}
            />
          </div>
          <TitleField {...drafting} />
          <div className={styles.beside}>
            <label className={fields.field}>
              <span>Fumen</span>
              <input
                placeholder="Paste v115@… or its link"
                autoComplete="off"
                spellCheck={false}
                value={fumen.text}
                onChange={({ target }) => takeFumen(target.value)}
              />
            </label>
            <ShareButton name="Copy fumen" shared={{ words: writeFumen({ board, pieces }) }} />
          </div>
          <p role="status">{fumen.outcome}</p>
        </Card>
      </div>
      <Send game="tetro" title={draft.title} verdict={verdict} />
    </>
  );
}

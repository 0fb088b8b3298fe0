import { type ReactNode, useMemo, useState } from 'react';
import { useSearch } from '@/components/made/useSearch';
import { useSolution } from '@/components/slido/useSolution';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { Choice } from '@/components/ui/Choice';
import fields from '@/components/ui/Field.module.css';
import { pluralize } from '@/lib/engine/format';
import { DIRECTIONS, range, sizeOf, swapped } from '@/lib/engine/grid';
import { MAX_SEED, randomFromSeed } from '@/lib/engine/random';
import type { MadePosition } from '@/lib/games/slido/made';
import { readBoard } from '@/lib/games/slido/positionText';
import { slidoPuzzles, tilesOfRows } from '@/lib/games/slido/puzzle/rules';
import {
  BLANK,
  isSolvable,
  isSolved,
  scrambledTiles,
  slide,
  solvedTiles,
  type Tiles,
} from '@/lib/games/slido/tiles';
import { useSolutions } from '@/lib/workers/solutions';
import { CellGrid } from './CellGrid';
import styles from './Make.module.css';
import { Send, TitleField, type Verdict } from './Send';
import { UndoButton } from './UndoButton';
import { useDraft } from './useDraft';

const SIZES = [3, 4, 5].map((value) => ({ value, name: `${value}×${value}` }));
/** The solver's tables prove any position up to this size. A larger one has only the puzzles' short search. */
const LARGEST_PROVEN = 4;
const SHORT_WALK = 70;

function textOf(tiles: Tiles): string {
  const size = sizeOf(tiles);
  return range(size)
    .map((row) =>
      tiles
        .slice(row * size, (row + 1) * size)
        .map((tile) => tile || '_')
        .join(' '),
    )
    .join('\n');
}

/** A large board takes only a short walk, so that its fewest moves can be found. */
function scrambled(size: number): Tiles {
  const random = randomFromSeed(Math.floor(Math.random() * MAX_SEED));
  if (size <= LARGEST_PROVEN) return scrambledTiles(size, random);
  return range(SHORT_WALK).reduce(
    (tiles) => slide(tiles, random.oneOf(DIRECTIONS)) ?? tiles,
    solvedTiles(size),
  );
}

function useVerdict(tiles?: Tiles): Verdict {
  const isPlayable = tiles !== undefined && isSolvable(tiles) && !isSolved(tiles);
  const isLarge = isPlayable && sizeOf(tiles) > LARGEST_PROVEN;
  const answer = useSolution(isPlayable && !isLarge ? tiles : null, undefined, true);
  const hasFailed = useSolutions(({ failed }) => failed);
  const start = useMemo(
    () =>
      isLarge && slidoPuzzles.start({ tiles, targets: tilesOfRows(sizeOf(tiles), sizeOf(tiles)) }),
    [isLarge, tiles],
  );
  const found = useSearch('slido', 'solve', start);
  const fewest = answer?.proven ? answer.moves.length : Array.isArray(found) && found.length;

  if (!tiles || isSolved(tiles))
    return { kind: 'unproven', words: 'Move some tiles out of order.' };
  if (!isPlayable)
    return { kind: 'wrong', words: 'This cannot be solved. Exchange any two tiles, and it can.' };
  if (fewest) {
    const puzzle: MadePosition = { tiles: [...tiles], fewest };
    return {
      kind: 'proven',
      words: `It can be solved in ${pluralize(fewest, 'move')}, and no fewer.`,
      puzzle,
    };
  }
  if (found)
    return {
      kind: 'wrong',
      words: 'At 5×5 this is too far from solved to find its fewest moves. Put some tiles back.',
    };
  return hasFailed
    ? { kind: 'wrong', words: 'The solver did not load. Check the connection and reload.' }
    : { kind: 'unproven', words: 'It can be solved. Looking for its fewest moves…' };
}

export function SlidoEditor(): ReactNode {
  const drafting = useDraft('slido');
  const { draft, change, undo } = drafting;
  const size = SIZES.find(({ value }) => value === Number(draft.size))?.value ?? 3;
  const text = draft.position ?? textOf(solvedTiles(size));
  const board = useMemo(() => readBoard(text, undefined, size), [text, size]);
  const tiles = 'value' in board ? board.value : undefined;
  const verdict = useVerdict(tiles);
  const side = tiles ? sizeOf(tiles) : size;
  const [held, setHeld] = useState<{ cell: number; of: Tiles }>();
  const selected = held?.of === tiles ? held?.cell : undefined;

  const arrange = (next: Tiles): void =>
    change({ position: textOf(next), size: String(sizeOf(next)) });

  function press(cell: number): void {
    if (!tiles) return;
    setHeld(selected === undefined ? { cell, of: tiles } : undefined);
    if (selected !== undefined && selected !== cell) arrange(swapped(tiles, selected, cell));
  }

  return (
    <>
      <div className={styles.cards}>
        <Card title="Your position">
          <CellGrid
            label="Slido board"
            rows={side}
            columns={side}
            selected={selected}
            nameOf={(cell) => (tiles?.[cell] ? `Tile ${tiles[cell]}` : 'Empty')}
            draw={(cell) =>
              tiles && tiles[cell] !== BLANK && <span className={styles.tile}>{tiles[cell]}</span>
            }
            onPress={press}
          />
          <p>Press one cell and then another to exchange them.</p>
          <div className={fields.buttons}>
            <UndoButton undo={undo} />
            <Button onClick={() => arrange(scrambled(side))}>Scramble</Button>
            <Choice
              label="Size"
              options={SIZES}
              value={side}
              onChange={(next) => arrange(solvedTiles(next))}
            />
          </div>
        </Card>
        <Card title="Or type it">
          <label className={fields.field}>
            <span>Position</span>
            <textarea
              rows={5}
              maxLength={1000}
              spellCheck={false}
              autoCapitalize="none"
              aria-invalid={!tiles}
              value={text}
              onChange={({ target }) => change({ position: target.value }, true)}
            />
          </label>
          <p>Row by row, with 0, _ or x for the gap, or a scramble such as R2D2.</p>
          <TitleField {...drafting} />
        </Card>
      </div>
      <Send
        game="slido"
        title={draft.title}
        verdict={'problem' in board ? { kind: 'wrong', words: board.problem } : verdict}
      />
    </>
  );
}

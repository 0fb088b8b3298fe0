import { type ReactNode, useMemo } from 'react';
import { Picture } from '@/components/crusho/CandyCell';
import {
  pictureOf,
  pictureOfFrost,
  pictureOfGoal,
  PIECES,
} from '@/components/crusho/trail/pictures';
import { useSearch } from '@/components/made/useSearch';
import { Button } from '@/components/ui/Button';
import { Card } from '@/components/ui/CardPage';
import { Choice } from '@/components/ui/Choice';
import fields from '@/components/ui/Field.module.css';
import { Select } from '@/components/ui/Select';
import { pluralize } from '@/lib/engine/format';
import { range } from '@/lib/engine/grid';
import { COLOURS } from '@/lib/games/crusho/board';
import {
  FEWEST_COLOURS,
  MADE_STAGE,
  type MadeStage,
  MOST_MOVES,
  MOST_TO_COLLECT,
  NO_GOAL,
  STAGE_SIZES,
} from '@/lib/games/crusho/made';
import { movesToAllow, TRIES_AT_A_STAGE } from '@/lib/games/crusho/trail/movers';
import styles from './Make.module.css';
import { type Brush, Painter } from './Painter';
import { Send, TitleField, type Verdict } from './Send';
import { UndoButton } from './UndoButton';
import { type Draft, useDraft } from './useDraft';

const ANY = '.';
const [USUAL_SIZE, USUAL_COLOURS] = [7, 5];

const picture = (place?: number): ReactNode => <Picture sprite={PIECES} place={place!} />;
const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

const BRUSHES: readonly Brush[] = [
  { mark: '1', name: 'Frost', picture: picture(pictureOfFrost(1)) },
  { mark: '2', name: 'Thick frost', picture: picture(pictureOfFrost(2)) },
  { mark: '#', name: 'Crate', picture: picture(pictureOfGoal('crates')) },
  { mark: '_', name: 'Hole in the board', picture: <i className={styles.hole} /> },
  { mark: '-', name: 'Rocket', picture: picture(pictureOf({ kind: 'rocket', colour: 'red' })) },
  {
    mark: '|',
    name: 'Upright rocket',
    picture: picture(pictureOf({ kind: 'rocket', colour: 'red', upright: true })),
  },
  { mark: '*', name: 'Bomb', picture: picture(pictureOf({ kind: 'bomb', colour: 'red' })) },
  { mark: '@', name: 'Rainbow', picture: picture(pictureOf({ kind: 'rainbow' })) },
  ...COLOURS.map((colour) => ({
    mark: colour[0],
    name: `${capital(colour)} candy`,
    picture: picture(pictureOfGoal(colour)),
  })),
  { mark: ANY, name: 'Any candy', picture: <i className={styles.anyCandy} /> },
];

const optionsFrom = (
  least: number,
  most: number,
  nameOf: (value: number) => string,
): { value: number; name: string }[] =>
  range(most + 1)
    .slice(least)
    .map((value) => ({ value, name: nameOf(value) }));
const SIZES = optionsFrom(STAGE_SIZES.min, STAGE_SIZES.max, (size) => `${size}×${size}`);
const COLOUR_COUNTS = optionsFrom(FEWEST_COLOURS, COLOURS.length, (count) => `${count} colours`);

/** A smaller size hides the rest of the picture, and a larger one brings it back. */
function stageOf(draft: Draft): Omit<MadeStage, 'moves'> {
  const size = SIZES.find(({ value }) => value === Number(draft.size))?.value ?? USUAL_SIZE;
  const count =
    COLOUR_COUNTS.find(({ value }) => value === Number(draft.colours))?.value ?? USUAL_COLOURS;
  const painted = draft.rows?.split('/') ?? [];
  return {
    rows: range(size).map((row) => (painted[row] ?? '').padEnd(size, ANY).slice(0, size)),
    collect: COLOURS.slice(0, count).map((colour) =>
      Math.min(MOST_TO_COLLECT, Number(draft[colour]) || 0),
    ),
  };
}

/** @param typed The moves that the maker allows. With none, it allows as many as it suggests. */
function useVerdict(
  stage: Omit<MadeStage, 'moves'>,
  typed?: number,
): Verdict & { suggested?: number } {
  const written = JSON.stringify(stage);
  const longest = useMemo(
    () => MADE_STAGE.start({ ...JSON.parse(written), moves: MOST_MOVES }),
    [written],
  );
  const needed = useSearch('crusho', 'playThrough', 'value' in longest && longest.value);
  const suggested = needed && Math.min(MOST_MOVES, movesToAllow(needed));
  const puzzle: MadeStage = { ...stage, moves: typed ?? suggested ?? MOST_MOVES };
  const start = MADE_STAGE.start(puzzle);
  // A stage that has only not been painted yet is not wrong.
  if ('problem' in start)
    return {
      kind: start.problem === NO_GOAL ? 'unproven' : 'wrong',
      words: start.problem,
      suggested,
    };
  if (!needed) return { kind: 'unproven', words: 'Playing it through…' };

  const wins = needed.filter((moves) => moves <= puzzle.moves).length;
  const allowed = pluralize(puzzle.moves, 'move');
  const advice =
    needed.length > 0 && suggested !== puzzle.moves ? ` It suggests ${suggested}.` : '';
  const words =
    wins > 0
      ? `Ready: the computer won ${wins} of ${TRIES_AT_A_STAGE} tries in ${allowed}.${advice}`
      : `The computer never won in ${allowed}.${advice} Win it under Try it, and it can be sent.`;
  return { kind: wins > 0 ? 'proven' : 'unproven', words, puzzle, suggested };
}

const digitsOf = (text: string): string => text.replace(/\D/g, '');

export function CrushoEditor(): ReactNode {
  const drafting = useDraft('crusho');
  const { draft, change, undo } = drafting;
  const stage = stageOf(draft);
  const verdict = useVerdict(stage, draft.moves ? Number(digitsOf(draft.moves)) : undefined);

  return (
    <>
      <div className={styles.cards}>
        <Card title="Your stage">
          <Painter
            label="Crusho board"
            rows={stage.rows}
            brushes={BRUSHES}
            withheld={COLOURS.slice(stage.collect.length).map((colour) => colour[0])}
            onPaint={(rows, continues) => change({ rows: rows.join('/') }, continues)}
          />
          <div className={fields.buttons}>
            <UndoButton undo={undo} />
            <Button onClick={() => change({ rows: '' })}>Clear</Button>
            <Select
              label="Size"
              options={SIZES}
              value={stage.rows.length}
              onChange={(size) => change({ size: String(size) })}
            />
          </div>
        </Card>
        <Card title="Goals and moves">
          <p>
            All frost and crates are goals. So are any candies that you give a number to collect.
          </p>
          <Choice
            label="Colours"
            options={COLOUR_COUNTS}
            value={stage.collect.length}
            onChange={(count) => change({ colours: String(count) })}
          />
          <div className={styles.collect}>
            {COLOURS.slice(0, stage.collect.length).map((colour) => (
              <label key={colour} className={fields.field}>
                <span>{picture(pictureOfGoal(colour))}</span>
                <input
                  aria-label={`Collect ${colour}`}
                  inputMode="numeric"
                  maxLength={2}
                  placeholder="0"
                  value={draft[colour] ?? ''}
                  onChange={({ target }) => change({ [colour]: digitsOf(target.value) })}
                />
              </label>
            ))}
          </div>
          <label className={fields.field}>
            <span>Moves</span>
            <input
              inputMode="numeric"
              maxLength={2}
              placeholder={
                verdict.suggested ? `${verdict.suggested}, as suggested` : 'As suggested'
              }
              value={draft.moves ?? ''}
              onChange={({ target }) => change({ moves: digitsOf(target.value) })}
            />
          </label>
          <TitleField {...drafting} />
        </Card>
      </div>
      <Send game="crusho" title={draft.title} verdict={verdict} />
    </>
  );
}

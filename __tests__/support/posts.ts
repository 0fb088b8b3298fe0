// Sliding puzzles, printed in the ways that people post them.
import fc from 'fast-check';
import { range } from '@/lib/engine/grid';

const joined = (cell, row) => (rows) => rows.map((cells) => cells.join(cell)).join(row);
const padded = (pad, layout) => (rows) =>
  layout(rows.map((row) => row.map((cell) => cell[pad](2))));
const nested = (open, close, between) => (rows) =>
  open + rows.map((row) => open + row.join(', ') + close).join(between) + close;
const ruled = (bar, rule) =>
  padded('padStart', (rows) => {
    const border = rule.repeat(rows.length);
    const lines = rows.map((row) => `${bar} ${row.join(` ${bar} `)} ${bar}\n${border}`);
    return [border, ...lines].join('\n');
  });

/** In these, a cell with nothing in it can be told from no cell. */
const SHOW_EMPTY_CELLS = [
  ...[',', ', ', ';', '\t', ' | '].flatMap((cell) => [joined(cell, cell), joined(cell, '\n')]),
  joined(',', ' / '),
  joined(',', ';'),
  joined(',', ',\n'),
  padded('padStart', joined(' ', '\n')),
  padded('padEnd', joined('  ', '\n')),
  nested('[', ']', ', '),
  nested('{', '}', ',\n '),
  nested('(', ')', ','),
  ruled('|', '+----'),
  ruled('│', '┼────'),
  ...['║', '┆', '!', ':', '█'].map((bar) => ruled(bar, bar.repeat(5))),
  padded('padStart', (rows) => rows.map((row) => `[${row.join('][')}]`).join('\n')),
  (rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join()).join('\n'),
];
const OTHERS = [
  joined(' ', '\n'),
  joined(' ', '\n\n'),
  ...[' ', '/', '\n'].map((between) => joined(between, between)),
  ...[' / ', '; ', ' | '].map((row) => joined(' ', row)),
];
const RUN_TOGETHER = ['', '/', ' ', '\n'].map((row) => joined('', row));

const MARKS = ['0', '_', 'x', 'X', '-', '*', '.', '#', '?', '□'];
const WORDS = ['None', 'null', 'blank', '__', '-1', '00'];

const AROUND = [
  (text) => text,
  (text, size) => `${size}\n${text}`,
  (text, size) => `${size}x${size}\n${text}\n`,
  (text) => `# Found in 2019, takes 40 moves\n${text}`,
  (text) => `Puzzle 17:\n${text}\n\nCan it be done in 50?`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `start = np.array(\n${text}\n)  // the deal`,
];
const SAVED = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  (text) => text.replaceAll(' ', '\u00a0'),
  (text) => text.replace(/ +$/gm, ''),
];

const spelling = (layouts, gaps, radixes) =>
  fc.record({
    layout: fc.constantFrom(...layouts),
    gap: fc.constantFrom(...gaps),
    radix: fc.constantFrom(...radixes),
  });
const ANY_LAYOUT = [...SHOW_EMPTY_CELLS, ...OTHERS];
const radixesAt = (size) => (size === 4 ? [10, 16] : [10]);

/** A position, solvable or not, and a text that shows it in one of the spellings for its size. */
const postsOf = (spellingsAt) =>
  fc.constantFrom(3, 4, 5).chain((size) =>
    fc
      .record({
        tiles: fc.shuffledSubarray(range(size * size), { minLength: size * size }),
        spelling: spellingsAt(size),
        around: fc.constantFrom(...AROUND),
        saved: fc.constantFrom(...SAVED),
      })
      .map(({ tiles, spelling: { layout, gap, radix }, around, saved }) => {
        const cells = tiles.map((tile) => (tile ? tile.toString(radix) : gap));
        const rows = range(size).map((row) =>
          cells.slice(row * size, (row + 1) * size).filter((cell) => cell !== null),
        );
        return { tiles, text: saved(around(layout(rows), size)) };
      }),
  );

export const posts = postsOf((size) =>
  fc.oneof(
    spelling(ANY_LAYOUT, [...MARKS, ...WORDS, String(size * size)], radixesAt(size)),
    spelling(ANY_LAYOUT, ['b', 'e'], [10]),
    ...(size < 5 ? [spelling(RUN_TOGETHER, MARKS, [16])] : []),
  ),
);
export const postsWithEmptyCell = postsOf((size) =>
  spelling(SHOW_EMPTY_CELLS, ['', ' '], radixesAt(size)),
);
export const postsWithNoGap = postsOf((size) =>
  fc.oneof(
    spelling(ANY_LAYOUT, [null], radixesAt(size)),
    ...(size < 5 ? [spelling(RUN_TOGETHER, [null], [16])] : []),
  ),
);

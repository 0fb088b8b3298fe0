import { type Colour, COLOURS } from '@/lib/games/crusho/board';
import { drawCandy, glossy, type Paints, SHAPES, spriteOf } from '../sprite';
import { COLOURED, COLOURLESS } from './pictures';

/** A special bears its colour's own shape, so that it too plays in greyscale. */
function emblem(colour: Colour, x: number, y: number, scale: number): string {
  return `<path fill="#fff" stroke="#000" stroke-opacity=".45" stroke-width="14" paint-order="stroke" stroke-linejoin="round" transform="translate(${x} ${y}) scale(${scale}) translate(-50 -50)" d="${SHAPES[colour][0]}"/>`;
}

/** It points right, until it is turned. */
function rocket(colour: Colour, paintOf: Paints, turn: number): string {
  return `<g transform="rotate(${turn} 50 50)" stroke-linejoin="round">
<path fill="#ff8a1f" d="M20 37Q6 39 1 50q5 11 19 13z"/><path fill="#ffe98a" d="M20 43q-8 1-11 7 3 6 11 7z"/>
<path fill="#f4f0ff" stroke="#f4f0ff" stroke-width="4" d="M46 28Q32 12 14 13l9 23zM46 72Q32 88 14 87l9-23z"/>
<path fill="${paintOf(colour)}" d="M18 36q16-12 36-12 28 0 44 26-16 26-44 26-20 0-36-12z"/>
<path fill="#f4f0ff" d="M76 29q14 7 22 21-8 14-22 21 6-21 0-42z"/>
<path fill="url(#gloss)" stroke="#fff" stroke-width="3" d="M18 36q16-12 36-12 28 0 43 26-15 26-43 26-20 0-36-12z"/>
</g>${emblem(colour, 50, 50, 0.38)}`;
}

function bomb(colour: Colour, paintOf: Paints): string {
  return `<path fill="none" stroke="#f3dcae" stroke-width="5" stroke-linecap="round" d="M70 27q4-12 15-12"/>
<path fill="#d9d4e8" stroke="#d9d4e8" stroke-width="4" stroke-linejoin="round" d="m63 18 17 14-9 11-17-14z"/>
<circle cx="46" cy="57" r="39" fill="#15111f" stroke="#fff" stroke-width="3"/>
${glossy('M46 26a31 31 0 1 1 0 62 31 31 0 0 1 0-62z', paintOf(colour))}${emblem(colour, 46, 57, 0.42)}
<path fill="#ffd21f" d="m86 1 3 8 9-2-5 7 6 7-9-1-3 9-3-9-9-1 7-5-4-8 6 2z"/><circle cx="87" cy="14" r="4" fill="#fff"/>`;
}

/** A swirl of all six colours. */
function rainbow(paintOf: Paints): string {
  const blades = (['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const).map(
    (colour, place) =>
      `<path fill="${paintOf(colour)}" transform="rotate(${place * 60} 50 50)" d="M50 50A24 24 0 0 1 50 8a42 42 0 0 1 36.400 21A24 24 0 0 0 50 50z"/>`,
  );
  return `<circle cx="50" cy="50" r="46" fill="#fff"/>${blades.join('')}
<circle cx="50" cy="50" r="42" fill="url(#gloss)"/>
<path fill="#fff" d="M50 31q3 16 19 19-16 3-19 19-3-16-19-19 16-3 19-19z"/>`;
}

const CRATE = `<g stroke="#5e3514" stroke-width="3" stroke-linejoin="round">
<rect x="7" y="7" width="86" height="86" rx="9" fill="#dfa45a"/>
<path fill="#a96a2e" d="M21 21h58v58H21z"/><path stroke-width="2" d="M21 40h58M21 60h58"/>
<path fill="#e9b56f" d="M21 68 68 21h11v11L32 79H21z"/></g>
<path stroke="#5e3514" stroke-width="5" stroke-linecap="round" d="M15 15h0M85 15h0M15 85h0M85 85h0"/>`;

const FROST = `<rect x="3" y="3" width="94" height="94" rx="12" fill="#7cc4f0" fill-opacity=".72" stroke="#cdeeff" stroke-width="2"/>
<path stroke="#fff" stroke-opacity=".7" stroke-width="3" stroke-linecap="round" d="m9 24 15-15M9 13l4-4m66 82 12-12"/>`;

/** The same ice, with a second sheet on the first. */
const THICK_FROST = `${FROST}
<rect x="3" y="3" width="94" height="94" rx="12" fill="#8fd0f6" fill-opacity=".85" stroke="#e6f6ff" stroke-width="5"/>
<rect x="13" y="13" width="74" height="74" rx="7" fill="#b4e0fa" stroke="#e6f6ff" stroke-width="4"/>
<path stroke="#fff" stroke-width="3" stroke-linecap="round" d="m20 36 16-16M20 25l5-5m42 60 13-13"/>`;

/** Everything that a trail's board can show, in the order that `pictures.ts` gives. */
export function drawPieces(paintOf: Paints): string {
  const coloured = {
    candy: (colour: Colour) => drawCandy(colour, paintOf),
    rocket: (colour: Colour) => rocket(colour, paintOf, 0),
    uprightRocket: (colour: Colour) => rocket(colour, paintOf, -90),
    bomb: (colour: Colour) => bomb(colour, paintOf),
  };
  const colourless = {
    rainbow: rainbow(paintOf),
    crate: CRATE,
    frost: FROST,
    thickFrost: THICK_FROST,
  };
  return spriteOf([
    ...COLOURED.flatMap((name) => COLOURS.map(coloured[name])),
    ...COLOURLESS.map((name) => colourless[name]),
  ]);
}

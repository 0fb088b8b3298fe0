import { type Colour, COLOURS } from '@/lib/games/crusho/board';

/** Each colour has its own outline, so that the game plays in greyscale. */
export const SHAPES: Record<Colour, readonly [outline: string, glint: string]> = {
  red: [
    'M50 87C22 68 11 53 11 37a21 21 0 0 1 39-11 21 21 0 0 1 39 11c0 16-11 31-39 50z',
    'M21 37q1-10 11-11',
  ],
  yellow: [
    'M46 13q4-6 8 0l10 20 22 4q7 2 3 8L73 61l3 22q0 7-7 5L50 78 31 88q-7 2-7-5l3-22-16-16q-4-6 3-8l22-4z',
    'm28 44 14-3 6-13',
  ],
  green: [
    'M31 16h38q15 0 15 15v38q0 15-15 15H31q-15 0-15-15V31q0-15 15-15z',
    'M26 44V33q0-7 7-7h11',
  ],
  orange: ['M42 17q8-11 16 0l30 54q6 13-9 13H21q-15 0-9-13z', 'm35 51 13-24'],
  blue: ['M50 13a37 37 0 1 1 0 74 37 37 0 0 1 0-74z', 'M24 45a27 27 0 0 1 20-21'],
  purple: ['M44 11q6-6 12 0l29 33q5 6 0 12L56 89q-6 6-12 0L15 56q-5-6 0-12z', 'm28 46 18-21'],
};

const GLOSS = `<radialGradient id="gloss" cx=".38" cy=".3" r=".8">
<stop stop-color="#fff" stop-opacity=".5"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
<stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></radialGradient>`;

/** The colour that a picture is to give a candy. */
export type Paints = (colour: Colour) => string;

/** An outline filled as a sweet is: with a shadow, a gloss and a bright edge. */
export function glossy(outline: string, paint: string): string {
  return `<path fill-opacity=".35" transform="translate(0 5)" d="${outline}"/>
<path fill="${paint}" d="${outline}"/>
<path fill="url(#gloss)" stroke="#fff" stroke-opacity=".3" stroke-width="2" d="${outline}"/>`;
}

export function drawCandy(colour: Colour, paintOf: Paints): string {
  const [outline, glint] = SHAPES[colour];
  return `${glossy(outline, paintOf(colour))}
<path fill="none" stroke="#fff" stroke-opacity=".85" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" d="${glint}"/>`;
}

/** Drawings of 100×100 side by side in one picture: a hundred inline ones are slow to paint. */
export function spriteOf(drawings: readonly string[]): string {
  const placed = drawings.map(
    (drawing, place) => `<g transform="translate(${place * 100})">${drawing}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${drawings.length * 100} 100">${GLOSS}${placed.join('')}</svg>`;
}

export function drawCandies(paintOf: Paints): string {
  return spriteOf(COLOURS.map((colour) => drawCandy(colour, paintOf)));
}

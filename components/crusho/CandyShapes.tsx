import { memo, type ReactNode } from 'react';
import { type Colour, COLOURS } from '@/lib/games/crusho/board';

/** An outline for each colour, so that the game plays in greyscale, and a gleam that follows it. */
const SHAPES: Record<Colour, { outline: string; gleam: string }> = {
  red: {
    outline: 'M50 87C22 68 11 53 11 37a21 21 0 0 1 39-11 21 21 0 0 1 39 11c0 16-11 31-39 50z',
    gleam: 'M21 37q1-10 11-11',
  },
  yellow: {
    outline:
      'M46 13q4-6 8 0l10 20 22 4q7 2 3 8L73 61l3 22q0 7-7 5L50 78 31 88q-7 2-7-5l3-22-16-16q-4-6 3-8l22-4z',
    gleam: 'm28 44 14-3 6-13',
  },
  green: {
    outline: 'M31 16h38q15 0 15 15v38q0 15-15 15H31q-15 0-15-15V31q0-15 15-15z',
    gleam: 'M26 44V33q0-7 7-7h11',
  },
  orange: {
    outline: 'M42 17q8-11 16 0l30 54q6 13-9 13H21q-15 0-9-13z',
    gleam: 'm35 51 13-24',
  },
  blue: {
    outline: 'M50 13a37 37 0 1 1 0 74 37 37 0 0 1 0-74z',
    gleam: 'M24 45a27 27 0 0 1 20-21',
  },
  purple: {
    outline: 'M44 11q6-6 12 0l29 33q5 6 0 12L56 89q-6 6-12 0L15 56q-5-6 0-12z',
    gleam: 'm28 46 18-21',
  },
};

/** Defines the six candies once, for every cell to refer to. */
export const CandyShapes = memo(function CandyShapes(): ReactNode {
  return (
    <svg width={0} height={0} style={{ position: 'absolute' }} aria-hidden="true">
      <radialGradient id="candy-gloss" cx="0.38" cy="0.3" r="0.8">
        <stop stopColor="white" stopOpacity={0.5} />
        <stop offset={0.5} stopColor="white" stopOpacity={0} />
        <stop offset={0.55} stopOpacity={0} />
        <stop offset={1} stopOpacity={0.3} />
      </radialGradient>
      {COLOURS.map((colour) => (
        <symbol key={colour} id={`shape-${colour}`} viewBox="0 0 100 100">
          <path d={SHAPES[colour].outline} transform="translate(0 5)" opacity={0.35} />
          <path d={SHAPES[colour].outline} fill={`var(--color-${colour})`} />
          <path
            d={SHAPES[colour].outline}
            fill="url(#candy-gloss)"
            stroke="white"
            strokeOpacity={0.3}
            strokeWidth={2}
          />
          <path
            d={SHAPES[colour].gleam}
            fill="none"
            stroke="white"
            strokeOpacity={0.85}
            strokeWidth={6}
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        </symbol>
      ))}
    </svg>
  );
});

import * as v from 'valibot';
import type { Manifest, Preference } from '@/lib/engine/manifest';

/** In milliseconds. A repeat of 0 goes straight to the wall, and a soft drop of 0 to the floor. */
export const HANDLING_RANGES = { delay: [50, 300], repeat: [0, 80], softDrop: [0, 100] } as const;
export type Handling = Record<keyof typeof HANDLING_RANGES, number>;

const within = ([least, most]: readonly [number, number]): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const HANDLING: Preference<Handling> = {
  id: 'handling',
  label: 'Tetro’s handling',
  schema: v.object({
    delay: within(HANDLING_RANGES.delay),
    repeat: within(HANDLING_RANGES.repeat),
    softDrop: within(HANDLING_RANGES.softDrop),
  }),
  usual: { delay: 150, repeat: 33, softDrop: 33 },
};

/** The keys of each input that the player has rebound. */
export const KEYS: Preference<Readonly<Record<string, readonly string[]>>> = {
  id: 'keys',
  label: 'Tetro’s keys',
  schema: v.record(v.string(), v.array(v.string())),
  usual: {},
};

export const TETRO: Manifest<'classic' | 'marathon' | 'sprint' | 'survival'> = {
  id: 'tetro',
  name: 'Tetro',
  tagline: 'Falling blocks',
  accent: ['#6f3cba', '#c4a4ff'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Three simple pieces. Fill five rows.',
      measure: 'time',
      load: async () => (await import('./classic')).tetroClassic,
    },
    {
      id: 'marathon',
      name: 'Marathon',
      about: 'Seven pieces that turn. Clear 40 rows as it speeds up.',
      measure: 'points',
      load: async () => (await import('./marathon')).tetroMarathon,
    },
    {
      id: 'sprint',
      name: 'Sprint',
      about: 'Clear 40 rows against the clock.',
      measure: 'time',
      load: async () => (await import('./modern')).tetroSprint,
    },
    {
      id: 'survival',
      name: 'Survival',
      about: 'It has no end and only gets faster. Play for points.',
      measure: 'points',
      winless: true,
      load: async () => (await import('./modern')).tetroSurvival,
    },
  ],
  daily: { level: 'marathon' },
  today: 'sprint',
  preferences: [HANDLING, KEYS],
};

import * as v from 'valibot';
import { defineGame, PUZZLES, type Setting } from '@/lib/engine/game';

/** In milliseconds. A repeat of 0 goes straight to the wall, and a soft drop of 0 to the floor. */
export const HANDLING_RANGES = { delay: [50, 300], repeat: [0, 80], softDrop: [0, 100] } as const;
export type Handling = Record<keyof typeof HANDLING_RANGES, number>;

const within = ([least, most]: readonly [number, number]): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const HANDLING: Setting<Handling> = {
  id: 'handling',
  label: 'Tetro’s handling',
  schema: v.object({
    delay: within(HANDLING_RANGES.delay),
    repeat: within(HANDLING_RANGES.repeat),
    softDrop: within(HANDLING_RANGES.softDrop),
  }),
  usual: { delay: 150, repeat: 33, softDrop: 33 },
};

/** The keys, or the gamepad buttons, of each input that the player has rebound. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export const KEYS: Setting<Bindings> = {
  id: 'keys',
  label: 'Tetro’s keys',
  schema: v.record(v.string(), v.array(v.string())),
  usual: {},
};
export const BUTTONS: Setting<Bindings> = {
  ...KEYS,
  id: 'buttons',
  label: 'Tetro’s gamepad buttons',
};

export const TETRO = defineGame({
  id: 'tetro',
  name: 'Tetro',
  tagline: 'Falling blocks',
  accent: ['#6f3cba', '#c4a4ff'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Three simple pieces. Fill five rows.',
      gist: '3 shapes',
      measure: 'time',
      alerts: { won: 'Congrats!', lost: 'Failed' },
    },
    {
      id: 'marathon',
      name: 'Marathon',
      about: 'Seven pieces that turn. Clear 40 rows as it speeds up.',
      gist: '7 shapes',
      measure: 'points',
      alerts: { won: 'Congrats!', lost: 'Failed' },
    },
    {
      id: 'sprint',
      name: 'Sprint',
      about: 'Clear 40 rows against the clock.',
      gist: 'Timed',
      measure: 'time',
      dealsLike: 'marathon',
    },
    {
      id: 'survival',
      name: 'Survival',
      about: 'It has no end and only gets faster. Play for points.',
      gist: 'No end',
      measure: 'points',
      endless: true,
      dealsLike: 'marathon',
    },
    PUZZLES,
  ],
  daily: { level: 'marathon' },
  today: 'sprint',
  cover: 'marathon',
  settings: [HANDLING, KEYS, BUTTONS],
});

import * as v from 'valibot';
import { defineGame, PUZZLES, type Setting, type Sizes } from '@/lib/engine/game';

export const PICTURE_IDS = ['lighthouse', 'balloons', 'rocket', 'reef', 'fox', 'town'] as const;

export const PICTURE: Setting<(typeof PICTURE_IDS)[number] | 'any' | 'photo'> = {
  id: 'picture',
  label: 'Picture',
  schema: v.picklist([...PICTURE_IDS, 'any', 'photo']),
  usual: 'any',
};

export const NUMBERS: Setting<boolean> = {
  id: 'numbers',
  label: 'Tile numbers',
  schema: v.boolean(),
  usual: true,
};

export const HOVER: Setting<boolean> = {
  id: 'hover',
  label: 'Slide by hovering',
  schema: v.boolean(),
  usual: false,
};

export const CLASSIC_SIZES: Sizes = { min: 3, max: 5, usual: 3 };
export const SPEED_SIZES: Sizes = { min: 3, max: 8, usual: 4 };

export const SLIDO = defineGame({
  id: 'slido',
  name: 'Slido',
  tagline: 'Sliding picture',
  accent: ['#2a57bd', '#93b4ff'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Mend a picture, or your own photo, in few moves.',
      gist: 'Art or photo',
      sizes: CLASSIC_SIZES,
      losesByGivingUp: true,
      measure: 'moves',
      alerts: { won: 'Correct!' },
    },
    {
      id: 'speed',
      name: 'Speed',
      about: 'Plain numbers and whole-row slides, against the clock.',
      gist: 'Timed',
      sizes: SPEED_SIZES,
      losesByGivingUp: true,
      measure: 'time',
      dealsLike: 'classic',
    },
    PUZZLES,
  ],
  daily: { level: 'classic', size: 4 },
  today: 'classic',
  settings: [PICTURE, NUMBERS, HOVER],
});

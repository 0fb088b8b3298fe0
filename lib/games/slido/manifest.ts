import * as v from 'valibot';
import type { Manifest, Preference } from '@/lib/engine/manifest';

export const PICTURE_IDS = ['lighthouse', 'balloons', 'rocket', 'reef', 'fox', 'town'] as const;

export const PICTURE: Preference<(typeof PICTURE_IDS)[number] | 'any' | 'photo'> = {
  id: 'picture',
  label: 'Picture',
  schema: v.picklist([...PICTURE_IDS, 'any', 'photo']),
  usual: 'any',
};

export const NUMBERS: Preference<boolean> = {
  id: 'numbers',
  label: 'Tile numbers',
  schema: v.boolean(),
  usual: true,
};

export const HOVER: Preference<boolean> = {
  id: 'hover',
  label: 'Slide by hovering',
  schema: v.boolean(),
  usual: false,
};

export const SLIDO: Manifest<'classic' | 'speed'> = {
  id: 'slido',
  name: 'Slido',
  tagline: 'Sliding picture',
  accent: ['#2a57bd', '#93b4ff'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Mend the picture in as few moves as you can.',
      measure: 'moves',
      load: async () => (await import('./rules')).slido,
    },
    {
      id: 'speed',
      name: 'Speed',
      about: 'Plain numbers and whole-row slides, against the clock.',
      measure: 'time',
      load: async () => (await import('./speed')).slidoSpeed,
    },
  ],
  daily: { level: 'classic', size: 4 },
  today: 'classic',
  preferences: [PICTURE, NUMBERS, HOVER],
};

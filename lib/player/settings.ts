import * as v from 'valibot';
import type { Setting } from '@/lib/engine/game';
import { factIn, type Facts } from './facts';
import { Name } from './friendFacts';

export const THEME: Setting<'light' | 'dark' | 'system'> = {
  id: 'theme',
  label: 'Theme',
  schema: v.picklist(['light', 'dark', 'system']),
  usual: 'light',
};
export const SOUND: Setting<boolean> = {
  id: 'sound',
  label: 'Sound',
  schema: v.boolean(),
  usual: false,
};
export const VIBRATION: Setting<boolean> = {
  id: 'vibration',
  label: 'Vibration',
  schema: v.boolean(),
  usual: false,
};
export const ALERTS: Setting<boolean> = {
  id: 'alerts',
  label: 'Alerts',
  schema: v.boolean(),
  usual: true,
};

export const FULL_SCREEN: Setting<boolean> = {
  id: 'full-screen',
  label: 'Full screen',
  schema: v.boolean(),
  usual: false,
};

/** The name that the player's links carry. It is empty if they go without one. */
export const NAME: Setting<string> = { id: 'name', label: 'Your name', schema: Name, usual: '' };

export function settingIn<Value>(facts: Facts, { id, schema, usual }: Setting<Value>): Value {
  const chosen = factIn(facts, 'setting', id)?.value;
  return v.is(schema, chosen) ? (chosen as Value) : usual;
}

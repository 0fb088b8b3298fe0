import * as v from 'valibot';
import type { Preference } from '@/lib/engine/manifest';
import { notify } from './notices';
import { createRecordStore } from './records';

export const THEME: Preference<'light' | 'dark' | 'system'> = {
  id: 'theme',
  label: 'Theme',
  schema: v.picklist(['light', 'dark', 'system']),
  usual: 'light',
};
export const SOUND: Preference<boolean> = {
  id: 'sound',
  label: 'Sound',
  schema: v.boolean(),
  usual: false,
};
export const VIBRATION: Preference<boolean> = {
  id: 'vibration',
  label: 'Vibration',
  schema: v.boolean(),
  usual: false,
};
export const ALERTS: Preference<boolean> = {
  id: 'alerts',
  label: 'Alerts',
  schema: v.boolean(),
  usual: true,
};

/** The site's own. Each game's are in its manifest. */
export const SITE_PREFERENCES: readonly Preference[] = [THEME, SOUND, VIBRATION, ALERTS];

/** One record for each preference that the player has chosen, such as `sound: { sound: true }`. */
export const settings = createRecordStore('setting', {
  version: 1,
  schema: v.record(v.string(), v.unknown()),
});

function valueIn<Value>(
  records: ReturnType<typeof settings.all>,
  { id, schema, usual }: Preference<Value>,
): Value {
  const chosen = records[id]?.[id];
  if (v.is(schema, chosen)) return chosen as Value;
  // This may run in a render, which must not change a store.
  if (chosen !== undefined) queueMicrotask(() => notify('damaged'));
  return usual;
}

export function useSetting<Value>(preference: Preference<Value>): Value {
  return settings.useRecords(({ records }) => valueIn(records, preference));
}

export function getSetting<Value>(preference: Preference<Value>): Value {
  return valueIn(settings.all(), preference);
}

export function setSetting<Value>({ id }: Preference<Value>, value: Value): void {
  settings.put(id, { [id]: value });
}

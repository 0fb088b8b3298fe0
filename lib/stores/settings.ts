import * as v from 'valibot';
import { createRecordStore } from './records';

export const SettingsSchema = v.object({
  theme: v.picklist(['light', 'dark', 'system']),
  sound: v.boolean(),
  alerts: v.boolean(),
  picture: v.picklist(['any', 'lighthouse', 'balloons', 'rocket', 'photo']),
  numbers: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

const DEFAULTS: Settings = {
  theme: 'light',
  sound: false,
  alerts: true,
  picture: 'any',
  numbers: true,
};

/** One record for each setting that the player has chosen, such as `numbers: { numbers: false }`. */
export const settings = createRecordStore('setting', v.partial(SettingsSchema));

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return settings.useRecords(({ records }) => ({ ...DEFAULTS, ...records[name] })[name]);
}

export function getSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return { ...DEFAULTS, ...settings.all()[name] }[name];
}

export function setSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings.put(name, { [name]: value });
}

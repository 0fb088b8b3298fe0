import { Moment } from '@/lib/storage/fields';
import { createRecordStore } from './records';

/** When this browser last `exported`, and when it was `asked` to keep its storage. Not exported. */
export const device = createRecordStore('device', { version: 1, schema: Moment });

/** Once only, as Firefox puts the question to the player. */
export function askToKeepStorage(): void {
  if (device.all().asked) return;
  device.put('asked', Date.now());
  // It is missing on plain HTTP.
  navigator.storage?.persist().catch(() => {});
}

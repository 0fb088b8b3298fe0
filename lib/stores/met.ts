import { Moment } from '@/lib/storage/fields';
import { createRecordStore } from './records';

/** When a deal was watched, or begun and dropped. A deal that was played has a save or a result. */
export const met = createRecordStore('met', { version: 1, schema: Moment });

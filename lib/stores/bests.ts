import { Count } from '@/lib/storage/fields';
import { createRecordStore } from './records';

/** The best score of each endless level and size. Such a round has no end at which to save it. */
export const bests = createRecordStore('best', { version: 1, schema: Count });

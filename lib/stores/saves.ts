import { SAVE } from '@/lib/storage/save';
import { createRecordStore } from './records';

/** Unfinished rounds, by their ids, so that one round is never saved over another. */
export const saves = createRecordStore('round', SAVE);

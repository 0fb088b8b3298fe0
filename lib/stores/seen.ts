import * as v from 'valibot';
import { Count } from '@/lib/storage/fields';
import { createRecordStore } from './records';

/** For each level that deals from a list, the items dealt in this cycle, oldest first. */
export const seen = createRecordStore('seen', { version: 1, schema: v.array(Count) });

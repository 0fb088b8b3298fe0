import { ResultSchema } from '@/lib/storage/result';
import { createRecordStore } from './records';

/** One record for each way that a round ended. None is ever rewritten. */
export const results = createRecordStore('result', { version: 1, schema: ResultSchema });

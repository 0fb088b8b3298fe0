import { ResultSchema } from '@/lib/storage/result';
import { createRecordStore } from './records';

/**
 * The journal: one record for each way that a round ended. It holds the latest results, and those
 * that a page needs at once, such as records. The others have moved to the archive.
 */
export const results = createRecordStore('result', { version: 1, schema: ResultSchema });

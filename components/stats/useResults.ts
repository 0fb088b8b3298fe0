import { useEffect, useState } from 'react';
import { allResults } from '@/lib/backup/history';
import type { Result } from '@/lib/storage/result';
import { results } from '@/lib/stores/results';

/** Every result by its key, from the archive and the journal. Undefined until they have been read. */
export function useResults(): ReadonlyMap<string, Result> | undefined {
  const journal = results.useRecords(({ records }) => records);
  const [all, setAll] = useState<Map<string, Result>>();
  useEffect(() => {
    let current = journal === results.all();
    if (current) void allResults().then((read) => current && setAll(read));
    return () => {
      current = false;
    };
  }, [journal]);
  return all;
}

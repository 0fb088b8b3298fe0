import { dealAddress, withParameters } from '@/lib/engine/address';
import { type Log, roundFromLog } from '@/lib/engine/log';
import { type Marks, packRound } from '@/lib/engine/packedRound';
import { rulesOf } from '@/lib/games/rules';
import { readEntries } from '@/lib/links/entries';
import type { Entry } from '@/lib/stats/entry';
import type { Variant } from '@/lib/stats/result';

/** All that the links' worker can be asked. */
export const LINK_WORK = {
  read: readEntries,

  /** Packs a stored round for a link. Undefined if its moves do not replay. */
  async write(
    { game, level, query }: Variant & { query?: string },
    log: Log,
    marks: Marks,
  ): Promise<Entry['link']> {
    const rules = rulesOf(game, level)!;
    const deal = withParameters(rules, log.deal, query);
    const read = deal && roundFromLog(rules, { ...log, deal }, 'link');
    if (!read || 'problem' in read) return;
    return { deal: dealAddress(rules, read.value.deal), moves: await packRound(read.value, marks) };
  },
};

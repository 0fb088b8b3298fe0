import { type Fact, type Facts, factsOfKind, keyOf, tallyIn, withSummaries } from '../facts';
import type { Player } from '../player';
import { type Tally, winsEver } from '../tally';
import { createTallyStore } from '../tallyStore';
import { EXPORT_VERSION, MOST_BYTES, MOST_RESULTS } from './limits';

export interface Export {
  /** More than one only if all would be too much for one import. Each can be imported alone. */
  files: Blob[];
  rounds: number;
  /** False if the archive could not be read, so that older rounds are missing. */
  isWhole: boolean;
}

/** A fact as a file has it. Those that are about this browser, and the photo, stay behind. */
export function forFile(fact: Fact): Fact | undefined {
  if (['photo', 'player', 'done'].includes(fact.kind)) return;
  return 'here' in fact ? { ...fact, here: undefined } : fact;
}

/** The tally as it meets another browser's, where it matters whether this one has been played in. */
export function tallyToExchange(facts: Facts): Tally {
  const tally = tallyIn(facts);
  const isUsed = winsEver(tally) > 0 || factsOfKind(facts, 'round').some(({ played }) => played);
  return isUsed ? { ...tally, used: true } : tally;
}

/** As many of the first lines as one file can take. */
function takeLines(lines: string[]): string[] {
  // A tenth is left for letters that take more than one byte.
  let room = 0.9 * MOST_BYTES;
  const end = lines.findIndex(
    (line, index) => index >= MOST_RESULTS || (room -= line.length + 2) < 0,
  );
  return lines.splice(0, end < 0 ? lines.length : Math.max(1, end));
}

/** @param name The player's name, if they have one. */
export async function exportPlayer(player: Player, name?: string): Promise<Export> {
  await player.sync();
  await createTallyStore(player).getState().start();
  const { facts, isWhole } = await player.readEverything();
  const all = withSummaries(facts);
  const tally = tallyToExchange(all);
  all.set(keyOf(tally), tally);

  const lines = [...all.keys()]
    .sort()
    .flatMap((key) => JSON.stringify(forFile(all.get(key)!)) ?? []);
  const heading = JSON.stringify({ app: 'arcado', version: EXPORT_VERSION, name }).slice(0, -1);
  const files: Blob[] = [];
  while (lines.length > 0) {
    const parts = [heading, ',"facts":[\n', takeLines(lines).join(',\n'), '\n]}\n'];
    files.push(new Blob(parts, { type: 'application/json' }));
  }
  return {
    files,
    isWhole,
    rounds: factsOfKind(all, 'round').filter(({ played }) => played).length,
  };
}

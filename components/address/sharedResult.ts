import type { Shared } from '@/components/table/context';
import type { Deal, Game } from '@/lib/engine/game';
import type { Manifest } from '@/lib/engine/manifest';
import type { Parsed } from '@/lib/engine/parsed';
import { readReplay } from '@/lib/engine/replay';
import { movesAfter, playAll, startRound } from '@/lib/engine/round';
import { readDaily } from './visit';

/** Reads a result's link. It is a daily's only if the date that it names deals that very round. */
export async function readShared(
  manifest: Manifest,
  game: Game,
  params: URLSearchParams,
): Promise<Parsed<Shared>> {
  const read = await readReplay(game, params);
  if ('problem' in read) return read;
  const round = read.value;
  if (parseInt(params.get('v')!) === 1) return { value: { round, answer: 'watch', untimed: true } };

  const dated = new URLSearchParams({ day: params.get('day') ?? '', size: `${round.deal.size}` });
  const { deal } = readDaily(manifest, game, dated);
  if (deal.seed !== round.deal.seed || game.parameters?.write(round.deal))
    return { value: { round } };
  const daily = playAll(startRound(game, deal as Deal, round.id), movesAfter(round, 0));
  return { value: { round: daily } };
}

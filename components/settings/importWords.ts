import { pluralize } from '@/lib/engine/format';
import { SETTINGS } from '@/lib/player/allSettings';
import type { ImportPlan } from '@/lib/player/transfer/importing';

type Counts = [count: number | undefined, one: string, many?: string][];

const listed = (counts: Counts): string[] =>
  counts.flatMap(([count, ...words]) => (count ? pluralize(count, ...words) : []));

function choiceText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'string' && value ? value[0].toUpperCase() + value.slice(1) : 'your own';
}

/** @param into The name of the player who is importing, if the browser has several. */
export function whoseFile(name: string | undefined, into: string | undefined): string {
  const whose = name ? `This is ${name}’s file.` : 'This file does not name its player.';
  return `${whose} It will be merged into ${into ? `${into}’s` : 'your'} data.`;
}

export function whatIsAdded({
  effects,
  gained,
  cleared,
  start,
  changesNothing,
}: ImportPlan): string[] {
  const items = [
    ...listed([
      [effects.result, 'result'],
      [
        effects.better,
        'better result of a round that is here',
        'better results of rounds that are here',
      ],
      [effects.replay, 'replay'],
      [effects.unfinished, 'unfinished round'],
      [
        Math.max(0, gained - (effects.result ?? 0) - (effects.better ?? 0)),
        'win without its round',
        'wins without their rounds',
      ],
      [effects.entry, 'round of a friend', 'rounds of friends'],
      [effects.best, 'best score'],
      [effects.setting, 'setting'],
    ]),
    ...(cleared > 0 ? [`a reset, which takes ${pluralize(cleared, 'win')} off the count`] : []),
    ...(start === undefined ? [] : [`a starting score of ${start}`]),
  ];
  return items.length > 0 || changesNothing
    ? items
    : ['notes of which deals you have seen, of friends and of resets'];
}

export function whatIsLeft({ effects, staying }: ImportPlan, damaged: number): string[] {
  return [
    ...listed([
      [effects.known, 'round that is already here', 'rounds that are already here'],
      [damaged, 'damaged record'],
    ]),
    ...SETTINGS.filter(({ id }) => id in staying).map(
      ({ id, label }) => `${label}: ${choiceText(staying[id])} stays, as you chose it here`,
    ),
  ];
}

import type { Measure } from '@/lib/engine/manifest';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `8.4 s` up to a minute, `2:05` from there. */
export function duration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function scoreText(measure: Measure, score: number): string {
  return measure === 'time'
    ? duration(score)
    : counted(score, measure === 'moves' ? 'move' : 'point');
}

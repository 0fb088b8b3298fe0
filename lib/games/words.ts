import type { Measure } from '@/lib/engine/manifest';

/** `12,345`. A page's first `toLocaleString` loads the locale's data, which stalls a slow phone mid-round. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `8.4 s` up to a minute, `2:05` from there. */
export function duration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `0:12.34`. It never runs ahead, so it cuts where `duration` rounds. */
export function clockText(ms: number): string {
  const two = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  return `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}.${two((ms / 10) % 100)}`;
}

/** `8.42 s` up to a minute, `2:05.31` from there. */
export function timeText(ms: number): string {
  return ms < 60_000 ? `${(Math.floor(ms / 10) / 100).toFixed(2)} s` : clockText(ms);
}

export function starsText(count: number): string {
  return '★'.repeat(count).padEnd(3, '☆');
}

export function scoreText(measure: Measure, score: number): string {
  return measure === 'time'
    ? timeText(score)
    : counted(score, measure === 'moves' ? 'move' : 'point');
}

// Times, stars and scores in words.
import { pluralize } from './format';
import type { Measure } from './game';

/** `0:12.34`. Every time is written so, cut to the hundredth, as a stopwatch shows it. */
export function clockText(ms: number): string {
  const two = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  return `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}.${two((ms / 10) % 100)}`;
}

/** The gap between two times as their clocks show them, such as `0.42 s`. */
export function gapText(ms: number, otherMs: number): string {
  return `${(Math.abs(Math.floor(ms / 10) - Math.floor(otherMs / 10)) / 100).toFixed(2)} s`;
}

/** A time limit of whole seconds, such as `2:30`. */
export function limitText(ms: number): string {
  return clockText(ms).slice(0, -3);
}

export function starsText(count: number): string {
  return '★'.repeat(count).padEnd(3, '☆');
}

export function scoreText(measure: Measure, score: number): string {
  return measure === 'time'
    ? clockText(score)
    : pluralize(score, measure === 'moves' ? 'move' : 'point');
}

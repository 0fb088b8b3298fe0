import { memo, type ReactNode } from 'react';
import type { GraphLine, Review } from '@/lib/engine/review';
import styles from './Graph.module.css';

const valueAt = ({ points }: GraphLine, step: number): number | undefined =>
  points.findLast(([at]) => at <= step)?.[1];

/** The SVG's units are steps across, and the lines' own values up. */
const Lines = memo(function Lines({
  lines,
  steps,
}: {
  lines: GraphLine[];
  steps: number;
}): ReactNode {
  const top = lines
    .flatMap(({ points }) => points)
    .reduce((most, [, value]) => Math.max(most, value), 1);
  return (
    <svg viewBox={`0 0 ${steps} ${top}`} preserveAspectRatio="none" aria-hidden="true">
      {lines.map(({ name, points }) => {
        const path = `M${points.map(([step, value]) => `${step} ${top - value}`).join('L')}`;
        return (
          <g key={name}>
            <path className={styles.area} d={`${path}V${top}H0z`} />
            <path className={styles.line} d={path} />
          </g>
        );
      })}
    </svg>
  );
});

/** The shape of a round, with its marked moments, and each line's figure at the step on show. */
export function Graph({
  lines,
  moments = [],
  steps,
  step,
}: Review & { steps: number; step: number }): ReactNode {
  return (
    <div className={styles.graph}>
      <div className={styles.legend}>
        {lines.map((line) => (
          <p key={line.name}>{`${line.name}: ${valueAt(line, step) ?? '…'}`}</p>
        ))}
      </div>
      <div className={styles.plot}>
        <Lines lines={lines} steps={steps} />
        {moments.map((moment) => (
          <i key={moment.step} style={{ left: `${(100 * moment.step) / steps}%` }} />
        ))}
      </div>
    </div>
  );
}

import { type CSSProperties, type ReactNode } from 'react';
import { Stars } from '@/components/ui/Stars';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { Picture } from '../CandyCell';
import { LANDS, ROAD_PATH, SCENERY, SIGHTS, STOPS } from './lands';
import type { Standing } from '@/lib/stats/trail';
import styles from './TrailMap.module.css';

interface Props {
  /** Its place along the trail. Past the last of `LANDS`, they come round again. */
  place: number;
  standings: readonly Standing[];
  next: number;
  onOpen(stage: number): void;
}

const at = (x: number, y: number): CSSProperties => ({ left: `${x}%`, top: `${y}%` });

/** Ten stages on a winding road. */
export function Land({ place, standings, next, onOpen }: Props): ReactNode {
  const kind = place % LANDS.length;
  const { name, ground, hill, ink } = LANDS[kind];
  return (
    <section
      className={styles.land}
      style={{ background: ground, '--ink-of-land': ink } as CSSProperties}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path fill={ground} d="M0-3Q12-10 28-4T60-5T100-4V1H0z" />
        <path fill={hill} d="M0 56Q14 38 32 50T66 46T100 44V84Q80 96 60 88T26 90T0 86z" />
      </svg>
      <div className={styles.way}>
        <h2>{name}</h2>
        <svg
          className={styles.road}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={ROAD_PATH} />
          <path d={ROAD_PATH} />
          <path d={ROAD_PATH} />
        </svg>
        {SIGHTS.map(([x, y, width], sight) => (
          <span key={sight} className={styles.sight} style={{ ...at(x, y), width, height: width }}>
            <Picture sprite={SCENERY} place={3 * kind + (sight % 3)} />
          </span>
        ))}
        <ol>
          {standings.map(({ stage, stars, open }, stop) => (
            <li key={stage} style={at(...STOPS[stop])}>
              <button
                type="button"
                aria-label={`Stage ${stage}, ${STAGES[stage - 1].name}, ${open ? `${stars} of 3 stars` : 'locked'}`}
                aria-current={stage === next ? 'step' : undefined}
                data-won={stars > 0 || undefined}
                disabled={!open}
                onClick={() => onOpen(stage)}
              >
                {stage}
              </button>
              <span aria-hidden="true">
                {stars > 0 && <Stars count={stars} />}
                <small>{STAGES[stage - 1].name}</small>
              </span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

import { memo, type ReactNode } from 'react';
import { ByDevice } from '@/components/ui/ByDevice';
import type { Input } from '@/components/ui/keys';
import styles from './Prompt.module.css';
import type { Phase } from './useTetroControls';

/** Says how to start or go on, over a board that is waiting or paused. */
export const Prompt = memo(function Prompt({
  phase,
  inputs,
}: {
  phase: Phase;
  inputs: readonly Input[];
}): ReactNode {
  const keyFor = (wanted: string): string | undefined =>
    inputs.find(({ command }) => command === wanted)?.keys[0];
  const orPress = (key?: string): string => (key ? `or press ${key}` : '');
  const button = inputs.find(({ command }) => command === 'pause')?.buttons?.[0];
  const orGamepad = button && <span className="gamepad-only">{`${button} on the gamepad`}</span>;
  return (
    <div className={styles.place} aria-live="polite">
      {phase === 'waiting' && (
        <p>
          <b>
            <ByDevice touch="Tap the board to start" keys="Click the board to start" />
          </b>
          <ByDevice keys={orPress(keyFor('start'))} />
          {orGamepad}
        </p>
      )}
      {phase === 'paused' && (
        <p>
          <b>Paused</b>
          <ByDevice
            touch="Tap the board to go on"
            keys={`Click the board ${orPress(keyFor('pause'))}`}
          />
          {orGamepad}
        </p>
      )}
    </div>
  );
});

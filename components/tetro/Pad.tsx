import { Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import type { Driver, Input } from './useDriver';

interface PadProps<Action> {
  driver: Driver<Action>;
  inputs: readonly Input<Action>[];
}

/** A button for each input. They act on the way down, and repeat while held, as the keys do. */
export function Pad<Action>({ driver, inputs }: PadProps<Action>): ReactNode {
  return inputs.map(({ action, label, icon }) => (
    <IconButton
      key={label}
      icon={icon}
      label={label}
      disabled={!driver.running}
      onPointerDown={({ button }) => button === 0 && driver.press(action)}
      onPointerUp={() => driver.release(action)}
      onPointerLeave={() => driver.release(action)}
      // The focus stays on the board, so that Space still drops.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no pointer behind it comes from the keyboard or a screen reader.
      onClick={({ detail }) => detail === 0 && driver.tap(action)}
    />
  ));
}

interface RoundProps<Action> {
  driver: Driver<Action>;
  onReset(): void;
}

export function RoundButtons<Action>({ driver, onReset }: RoundProps<Action>): ReactNode {
  const { phase, running } = driver;
  return (
    <>
      <IconButton
        icon={running ? Pause : Play}
        label={running ? 'Pause' : phase === 'paused' ? 'Continue' : 'Start'}
        disabled={phase === 'over'}
        onClick={running ? driver.pause : driver.run}
      />
      <Button onClick={onReset}>Reset</Button>
    </>
  );
}

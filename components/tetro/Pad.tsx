import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Driver, Input } from './useDriver';

interface Props<Action> {
  driver: Driver<Action>;
  inputs: readonly Input<Action>[];
}

/** A button for each input. They act on the way down, and repeat while held, as the keys do. */
export function Pad<Action>({ driver, inputs }: Props<Action>): ReactNode {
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

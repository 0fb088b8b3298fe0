import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Input } from '@/components/ui/keys';
import type { Driver } from './useDriver';

/** A button for each input. They act on the way down, and repeat while held, as the keys do. */
export function Pad({ driver, inputs }: { driver: Driver; inputs: readonly Input[] }): ReactNode {
  return inputs.map(({ command, label, icon }) => (
    <IconButton
      key={command}
      icon={icon!}
      label={label}
      disabled={driver.phase !== 'running'}
      onPointerDown={({ button }) => button === 0 && driver.press(command)}
      onPointerUp={() => driver.release(command)}
      onPointerLeave={() => driver.release(command)}
      // The focus stays on the board, so that Space still drops.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no pointer behind it comes from the keyboard or a screen reader.
      onClick={({ detail }) => {
        if (detail > 0) return;
        driver.press(command);
        driver.release(command);
      }}
    />
  ));
}

import { Pause, Play } from 'lucide';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import { Button, IconButton } from '@/components/ui/Button';
import type { Input } from '@/components/ui/keys';
import type { Driver } from './useDriver';

/** What makes a button a pad: it acts on the way down, and repeats while held, as a key does. */
export function padFor(driver: Driver, command: string): Omit<ComponentProps<'button'>, 'ref'> {
  return {
    disabled: driver.phase !== 'running',
    // A thumb that slides on a pad must not scroll the page.
    style: { touchAction: 'none' },
    onPointerDown: ({ button, timeStamp }) => button === 0 && driver.press(command, timeStamp),
    onPointerUp: ({ timeStamp }) => driver.release(command, timeStamp),
    onPointerLeave: ({ timeStamp }) => driver.release(command, timeStamp),
    // The focus stays on the board, so that Space still drops.
    onMouseDown: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    onClick({ detail }) {
      if (detail > 0) return;
      driver.press(command);
      driver.release(command);
    },
  };
}

export const Pads = memo(function Pads({
  driver,
  inputs,
}: {
  driver: Driver;
  inputs: readonly Input[];
}): ReactNode {
  return inputs.map(({ command, label, icon }) => (
    <IconButton
      key={command}
      icon={icon!}
      label={label}
      data-pad={command}
      {...padFor(driver, command)}
    />
  ));
});

export const RoundButtons = memo(function RoundButtons({ driver }: { driver: Driver }): ReactNode {
  const { session } = useTable();
  const { phase } = driver;
  const running = phase === 'running';
  return (
    <>
      <IconButton
        icon={running ? Pause : Play}
        label={running ? 'Pause' : phase === 'paused' ? 'Continue' : 'Start'}
        disabled={phase === 'over'}
        onClick={running ? driver.pause : driver.run}
      />
      <Button onClick={session.next}>Reset</Button>
    </>
  );
});

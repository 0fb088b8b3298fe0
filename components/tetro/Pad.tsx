import { Pause, Play } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import { clicksWithoutPointer } from '@/components/ui/clicks';
import type { Input } from '@/components/ui/keys';
import type { TetroControls, TimedControls } from './useTetroControls';

/** What makes a button a pad: it acts on the way down, and repeats while held, as a key does. */
export function padFor(
  controls: TetroControls,
  command: string,
): Omit<ComponentProps<'button'>, 'ref'> & { 'data-touch-plays': true } {
  return {
    // It is not `disabled`, as a thumb may come down before the round starts, or lift after it ends.
    'aria-disabled': controls.phase !== 'running',
    'data-touch-plays': true,
    onPointerDown: ({ button, timeStamp }) => button === 0 && controls.press(command, timeStamp),
    onPointerUp: ({ timeStamp }) => controls.release(command, timeStamp),
    onPointerLeave: ({ timeStamp }) => controls.release(command, timeStamp),
    // The focus stays on the board, so that Space still drops.
    onMouseDown: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
    ...clicksWithoutPointer(() => {
      controls.press(command);
      controls.release(command);
    }),
  };
}

export const Pads = memo(function Pads({
  controls,
  inputs,
}: {
  controls: TetroControls;
  inputs: readonly Input[];
}): ReactNode {
  return inputs.map(({ command, label, icon }) => (
    <IconButton
      key={command}
      icon={icon!}
      label={label}
      data-pad={command}
      {...padFor(controls, command)}
    />
  ));
});

export const PauseButton = memo(function PauseButton({
  controls,
}: {
  controls: TimedControls;
}): ReactNode {
  const { phase } = controls;
  const running = phase === 'running';
  const toggle = running ? controls.pause : controls.run;
  return (
    <IconButton
      icon={running ? Pause : Play}
      label={running ? 'Pause' : phase === 'paused' ? 'Continue' : 'Start'}
      disabled={phase === 'over'}
      // A browser makes no click of a tap while another finger is down.
      onPointerDown={({ button }) => button === 0 && phase !== 'over' && toggle()}
      onMouseDown={(event) => event.preventDefault()}
      {...clicksWithoutPointer(toggle)}
    />
  );
});

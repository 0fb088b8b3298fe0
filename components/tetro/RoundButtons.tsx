import { Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import type { Driver } from './useDriver';

interface Props {
  driver: Driver;
  onReset(): void;
}

export function RoundButtons({ driver, onReset }: Props): ReactNode {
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
      <Button onClick={onReset}>Reset</Button>
    </>
  );
}

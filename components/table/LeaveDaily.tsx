import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';

interface Props {
  /** The name of the button that was pressed. */
  name: string;
  givesUp?: boolean;
  onLeave(): void;
  onClose(): void;
}

export function LeaveDaily({ name, givesUp, onLeave, onClose }: Props): ReactNode {
  function leave(): void {
    flushSync(onClose);
    onLeave();
  }
  return (
    <Dialog title={givesUp ? 'Give up the daily?' : 'Leave the daily?'} onClose={onClose}>
      <p>
        {givesUp
          ? `${name} ends this daily with no win and no stars.`
          : `${name} deals an ordinary round. You can come back to the daily.`}
      </p>
      <Button tone="accent" data-autofocus onClick={onClose}>
        Keep playing
      </Button>
      <Button onClick={leave}>{givesUp ? 'Give up' : 'Leave'}</Button>
    </Dialog>
  );
}

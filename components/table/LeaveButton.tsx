import { type ComponentProps, type ReactNode, startTransition, Suspense, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { lazyPart } from '@/components/ui/lazyPart';
import { statusOf } from '@/lib/engine/round';
import { useSession } from './context';

const LeaveDaily = lazyPart(async () => (await import('./LeaveDaily')).LeaveDaily);

interface Props extends Pick<ComponentProps<typeof Button>, 'tone' | 'disabled'> {
  name: string;
  /** It ends the round, where other such buttons leave it to be resumed. */
  givesUp?: boolean;
  onClick(): void;
}

/** A button that takes the round off the table. In a daily it asks first. */
export function LeaveButton({ name, givesUp, onClick, ...rest }: Props): ReactNode {
  const isDaily = useSession(
    ({ round, practice }) => round.deal.daily && !practice && statusOf(round) === 'playing',
  );
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button
        {...rest}
        onClick={isDaily ? () => startTransition(() => setIsAsking(true)) : onClick}
      >
        {name}
      </Button>
      <Suspense>
        {isAsking && (
          <LeaveDaily
            name={name}
            givesUp={givesUp}
            onLeave={onClick}
            onClose={() => setIsAsking(false)}
          />
        )}
      </Suspense>
    </>
  );
}

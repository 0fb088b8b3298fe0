import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import styles from './Preview.module.css';

/** The finished picture, on request. Its room is always kept, so that showing it moves nothing. */
export function Preview({ picture }: { picture?: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.preview}>
      <Button onClick={() => setShown(!shown)}>{shown ? 'Hide solution' : 'Show solution'}</Button>
      <div className={styles.frame}>
        {shown && <img src={picture} alt="The finished picture" />}
      </div>
    </div>
  );
}

import { Eye } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { usePicture } from './pictures';
import styles from './Preview.module.css';

/** The finished picture, on request. It shows in its own button's place, and so moves nothing. */
export const Preview = memo(function Preview({ seed }: { seed: number }): ReactNode {
  const [shown, setShown] = useState(false);
  const picture = usePicture(seed);
  return (
    <div className={styles.preview} data-shown={shown || undefined}>
      {shown && <img src={picture} alt="The finished picture" />}
      <Button onClick={() => setShown(!shown)}>
        {!shown && <Eye size={24} />}
        <span>{shown ? 'Hide solution' : 'Show solution'}</span>
      </Button>
    </div>
  );
});

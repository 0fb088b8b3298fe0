import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { setSetting, useSetting } from '@/lib/stores/settings';
import styles from './PictureOptions.module.css';
import { PICTURES } from './pictures';

export function PictureOptions(): ReactNode {
  const [open, setOpen] = useState(false);
  const chosen = useSetting('picture');
  const numbers = useSetting('numbers');

  return (
    <>
      <Button onClick={() => setOpen(true)}>Options</Button>
      <Dialog title="Options" open={open} onClose={() => setOpen(false)}>
        <fieldset className={styles.pictures}>
          <legend>Picture</legend>
          {[{ id: 'any', name: 'Surprise me', url: null } as const, ...PICTURES].map(
            ({ id, name, url }) => (
              <label key={id}>
                {url ? <img src={url} alt="" /> : <span aria-hidden="true">?</span>}
                <input
                  type="radio"
                  name="picture"
                  checked={id === chosen}
                  onChange={() => setSetting('picture', id)}
                />
                {name}
              </label>
            ),
          )}
        </fieldset>
        <label className={styles.check}>
          <input
            type="checkbox"
            checked={numbers}
            onChange={() => setSetting('numbers', !numbers)}
          />
          Show tile numbers
        </label>
      </Dialog>
    </>
  );
}

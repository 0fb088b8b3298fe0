import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { NUMBERS, PICTURE } from '@/lib/games/slido/manifest';
import { loadPhoto, setPhoto, usePhoto } from '@/lib/stores/photo';
import { setSetting, useSetting } from '@/lib/stores/settings';
import styles from './PictureOptions.module.css';
import { PICTURES } from './pictures';

export function PictureOptions(): ReactNode {
  const [open, setOpen] = useState(false);
  const chosen = useSetting(PICTURE);
  const numbers = useSetting(NUMBERS);
  const photo = usePhoto();
  const choices: { id: typeof PICTURE.usual; name: string; url?: string }[] = [
    { id: 'any', name: 'Surprise me' },
    ...PICTURES,
    ...(photo ? [{ id: 'photo', name: 'My photo', url: photo } as const] : []),
  ];

  function show(): void {
    void loadPhoto();
    setOpen(true);
  }

  function removePhoto(): void {
    void setPhoto(null);
    if (chosen === 'photo') setSetting(PICTURE, 'any');
  }

  return (
    <>
      <Button onClick={show}>Options</Button>
      <Dialog title="Options" open={open} onClose={() => setOpen(false)}>
        <fieldset className={styles.pictures}>
          <legend>Picture</legend>
          {choices.map(({ id, name, url }) => (
            <label key={id}>
              {url ? <img src={url} alt="" /> : <span aria-hidden="true">?</span>}
              <input
                type="radio"
                name="picture"
                checked={id === (chosen === 'photo' && photo === null ? 'any' : chosen)}
                onChange={() => setSetting(PICTURE, id)}
              />
              {name}
            </label>
          ))}
        </fieldset>
        <label className={styles.check}>
          <input type="checkbox" checked={numbers} onChange={() => setSetting(NUMBERS, !numbers)} />
          Show tile numbers
        </label>
        {photo && <Button onClick={removePhoto}>Remove my photo</Button>}
      </Dialog>
    </>
  );
}

import type { ReactNode } from 'react';
import { usePlayer, useSetSetting, useSetting } from '@/components/player/context';
import { Button } from '@/components/ui/Button';
import { Toggle } from '@/components/ui/Toggle';
import { NUMBERS, PICTURE, PICTURE_IDS } from '@/lib/games/slido/manifest';
import styles from './PictureOptions.module.css';
import { pictureUrl } from './pictures';
import { setPhoto, usePhoto } from './usePhoto';

export function PictureOptions(): ReactNode {
  const chosen = useSetting(PICTURE);
  const photo = usePhoto(true);
  const [player, setSetting] = [usePlayer(), useSetSetting()];
  const choices: { id: typeof chosen; name: string; url?: string }[] = [
    { id: 'any', name: 'Surprise me' },
    ...PICTURE_IDS.map((id) => ({
      id,
      name: id[0].toUpperCase() + id.slice(1),
      url: pictureUrl(id),
    })),
    ...(photo ? [{ id: 'photo', name: 'My photo', url: photo } as const] : []),
  ];

  function removePhoto(): void {
    void setPhoto(player, null);
    if (chosen === 'photo') setSetting(PICTURE, 'any');
  }

  return (
    <>
      <fieldset className={styles.pictures}>
        <legend>Picture</legend>
        {choices.map(({ id, name, url }) => (
          <label key={id}>
            {url ? <img src={url} alt="" /> : <i aria-hidden="true">?</i>}
            <input
              type="radio"
              name="picture"
              checked={id === (chosen === 'photo' && photo === null ? 'any' : chosen)}
              onChange={() => setSetting(PICTURE, id)}
            />
            <span>{name}</span>
          </label>
        ))}
      </fieldset>
      <Toggle setting={NUMBERS} label="Show tile numbers" />
      {photo && <Button onClick={removePhoto}>Remove my photo</Button>}
    </>
  );
}

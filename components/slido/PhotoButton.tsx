import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import { FileButton } from '@/components/ui/FileButton';
import { NUMBERS, PICTURE } from '@/lib/games/slido/manifest';
import { setPhoto } from '@/lib/stores/photo';
import { setSetting } from '@/lib/stores/settings';

export function PhotoButton(): ReactNode {
  const { tell } = useTable().session;
  async function take(file: File): Promise<void> {
    const { readPhoto } = await import('./readPhoto');
    const photo = await readPhoto(file);
    if ('problem' in photo) return tell(photo.problem);
    const saving = setPhoto(photo.value);
    setSetting(PICTURE, 'photo');
    // Parts of a photo can look exactly alike.
    setSetting(NUMBERS, true);
    tell(
      (await saving)
        ? 'Your photo stays on this device.'
        : 'This browser would not keep your photo for next time.',
    );
  }

  return (
    <FileButton accept="image/*" onFile={take}>
      Use my photo
    </FileButton>
  );
}

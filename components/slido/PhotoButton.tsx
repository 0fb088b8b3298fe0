import type { ReactNode } from 'react';
import { FileButton } from '@/components/ui/FileButton';
import { setPhoto } from '@/lib/stores/photo';
import { setSetting } from '@/lib/stores/settings';

export function PhotoButton({ onMessage }: { onMessage(message: string): void }): ReactNode {
  async function take(file: File): Promise<void> {
    const { readPhoto } = await import('./readPhoto');
    const photo = await readPhoto(file);
    if ('problem' in photo) return onMessage(photo.problem);
    const saving = setPhoto(photo.value);
    setSetting('picture', 'photo');
    // Parts of a photo can look exactly alike.
    setSetting('numbers', true);
    onMessage(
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

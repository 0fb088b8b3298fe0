import { type ReactNode, useRef } from 'react';
import { Button } from './Button';

interface Props {
  accept: string;
  onFile(file: File): void;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that choosing the same file again is heard too.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}

import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { useInputs } from '@/components/ui/useInputs';
import type { Drafting } from './useDraft';

const INPUTS = [{ command: 'undo', label: 'Undo', keys: ['Ctrl+Z', '⌘+Z'] }];

export function UndoButton({ undo }: Pick<Drafting, 'undo'>): ReactNode {
  useInputs(INPUTS, () => {
    undo?.();
    return true;
  });
  return (
    <Button disabled={!undo} onClick={undo}>
      <Undo2 size={20} />
      <span>Undo</span>
    </Button>
  );
}

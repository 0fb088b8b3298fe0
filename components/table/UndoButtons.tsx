import { Redo2, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Input } from '@/components/ui/keys';
import { useInputs } from '@/components/ui/useInputs';
import { lengthOf, nextMove, statusOf } from '@/lib/engine/round';
import { useSession, useTable } from './context';

export const UNDO_INPUTS: readonly Input<'undo' | 'redo'>[] = [
  { command: 'undo', label: 'Undo', keys: ['Ctrl+Z', '⌘+Z'], buttons: ['LB'] },
  // ⌘Y is the browser's history on a Mac.
  {
    command: 'redo',
    label: 'Redo',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z', '⌘+Shift+Z'],
    buttons: ['RB'],
  },
];

export const UndoButtons = memo(function UndoButtons(): ReactNode {
  const { session } = useTable();
  const canUndo = useSession(({ round }) => lengthOf(round) > 0 && statusOf(round) === 'playing');
  const canRedo = useSession(({ round }) => nextMove(round) !== undefined);

  useInputs(UNDO_INPUTS, (command) => {
    session[command]();
    return true;
  });

  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={session.undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={session.redo} />
    </>
  );
});

import { Redo2, Undo2 } from 'lucide';
import { memo, type ReactNode, useEffect } from 'react';
import { IconButton } from '@/components/ui/Button';
import { belongsToControl } from '@/components/ui/useKeys';
import { statusOf } from '@/lib/engine/round';
import { useSession, useTable } from './context';

export const UndoButtons = memo(function UndoButtons(): ReactNode {
  const { session } = useTable();
  const live = useSession(({ round, replay }) => !replay && statusOf(round) === 'playing');
  const canUndo = useSession(({ round }) => round.steps.length > 0);
  const canRedo = useSession(({ round }) => round.undone.length > 0);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || belongsToControl(event)) return;
      const key = event.key.toLowerCase();
      // ⌘Y is the browser's history on a Mac.
      const redoes = key === 'z' ? event.shiftKey : key === 'y' && event.ctrlKey;
      if (key !== 'z' && !redoes) return;
      event.preventDefault();
      if (redoes) session.redo();
      else session.undo();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [session]);

  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!live || !canUndo} onClick={session.undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!live || !canRedo} onClick={session.redo} />
    </>
  );
});

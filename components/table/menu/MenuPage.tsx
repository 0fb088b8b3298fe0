import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';

/** An item of the menu that opens a dialog. Closing that closes the menu too. */
export function MenuPage({
  name,
  icon: Icon,
  children,
}: {
  name: string;
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon size={20} />
        <span>{name}</span>
      </Button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

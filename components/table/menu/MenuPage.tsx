import type { IconNode } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Icon } from '@/components/ui/Icon';

/** An item of the menu that opens a dialog. Closing that closes the menu too. */
export function MenuPage({
  name,
  icon,
  children,
}: {
  name: string;
  icon: IconNode;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon icon={icon} size={20} />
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

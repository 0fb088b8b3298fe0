import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RedirectMistypedPath } from '@/components/address/RedirectMistypedPath';
import { SiteLink } from '@/components/frame/SiteLink';
import { Message } from '@/components/ui/Message';
import { GAMES } from '@/lib/games/catalog';

export const metadata: Metadata = { title: 'Page not found' };

const ROUTES = ['', ...GAMES.map(({ id }) => id), 'learn', 'friends', 'make', 'stats', 'settings'];

export default function NotFound(): ReactNode {
  return (
    <Message title="Page not found" text="Error 404: there is no game at this address.">
      <SiteLink to="">Back to the arcade</SiteLink>
      <RedirectMistypedPath routes={ROUTES} />
    </Message>
  );
}

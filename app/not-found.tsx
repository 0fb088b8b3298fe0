import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SiteLink } from '@/components/frame/SiteLink';
import { Message } from '@/components/ui/Message';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <Message title="Page not found" text="Error 404: there is no game at this address.">
      <SiteLink to="">Back to the arcade</SiteLink>
    </Message>
  );
}

'use client';

import Link, { useLinkStatus } from 'next/link';
import { type ComponentProps, type ReactNode, useLayoutEffect } from 'react';
import { usePageActivity } from '@/lib/page/activity';
import { pageHref, PORTABLE } from '@/lib/site';

interface Props extends Pick<ComponentProps<'a'>, 'className' | 'aria-label' | 'aria-current'> {
  /** A route's name. It is empty for the dashboard. */
  to: string;
  query?: string;
  /** What follows the `#`. */
  hash?: string;
  children: ReactNode;
}

/** Tells the page while its link is being followed. */
function LeavingMark(): ReactNode {
  const { pending } = useLinkStatus();
  useLayoutEffect(() => {
    if (!pending) return;
    usePageActivity.setState({ leaving: true });
    return () => usePageActivity.setState({ leaving: false });
  }, [pending]);
  return pending && <span data-leaving hidden />;
}

/** A link to one of our pages. It prefetches nothing, so a page loads only its own game. */
export function SiteLink({ to, query, hash, children, ...rest }: Props): ReactNode {
  const search = (query ? `?${query}` : '') + (hash ? `#${hash}` : '');
  // Next's router needs to fetch, which a page in a folder cannot do.
  if (PORTABLE)
    return (
      <a href={pageHref(to) + search} {...rest}>
        {children}
      </a>
    );
  return (
    <Link href={`/${to && `${to}/`}${search}`} prefetch={false} {...rest}>
      {children}
      <LeavingMark />
    </Link>
  );
}

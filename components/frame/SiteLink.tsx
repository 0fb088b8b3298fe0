import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { pageHref, PORTABLE } from '@/lib/site';

interface Props extends Omit<ComponentProps<'a'>, 'href'> {
  /** A route's name; empty for the dashboard. */
  to: string;
  query?: string;
}

/** A link to one of our pages. Nothing is prefetched: a route loads only its own game. */
export function SiteLink({ to, query, ...rest }: Props): ReactNode {
  const href = pageHref(to) + (query ? `?${query}` : '');
  return PORTABLE ? <a href={href} {...rest} /> : <Link href={href} prefetch={false} {...rest} />;
}

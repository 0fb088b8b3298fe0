import type { IconNode } from 'lucide';
import { createElement, memo, type ReactNode } from 'react';

/** Draws one of Lucide's icons. Its own React wrapper would add over 1 KB to every page. */
export const Icon = memo(function Icon({
  icon,
  size,
}: {
  icon: IconNode;
  size: number;
}): ReactNode {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
});

import type { ReactNode } from 'react';

/** Words that suit the device. The style sheet chooses, so that a prerendered page is right too. */
export function ByDevice({ touch, keys }: { touch?: string; keys?: string }): ReactNode {
  return (
    <>
      <span className="touch-only">{touch}</span>
      <span className="keys-only">{keys}</span>
    </>
  );
}

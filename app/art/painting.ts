import { readFileSync } from 'node:fs';
import type { Paints } from '@/components/crusho/sprite';

/** A picture cannot see the page's variables, so the build fills in their values. */
export function painted(draw: (paintOf: Paints) => string): Response {
  const tokens = readFileSync('app/tokens.css', 'utf8');
  const picture = draw((colour) => new RegExp(`--color-${colour}: (#\\w+)`).exec(tokens)![1]);
  return new Response(picture, { headers: { 'Content-Type': 'image/svg+xml' } });
}

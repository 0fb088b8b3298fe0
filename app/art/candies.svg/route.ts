import { readFileSync } from 'node:fs';
import { drawCandies } from '@/components/crusho/sprite';

export const dynamic = 'force-static';

/** A picture cannot see the page's variables, so the build fills in their values. */
export function GET(): Response {
  const tokens = readFileSync('app/tokens.css', 'utf8');
  const sprite = drawCandies((colour) => new RegExp(`--color-${colour}: (#\\w+)`).exec(tokens)![1]);
  return new Response(sprite, { headers: { 'Content-Type': 'image/svg+xml' } });
}

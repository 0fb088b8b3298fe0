import type { ReactNode } from 'react';
import { PORTABLE, scoreUrl } from '@/lib/site';

/** Under file:// each file is an origin of its own. */
const OWN = PORTABLE ? 'file:' : "'self'";
const SCORE_HOST = /^(https?:)?\/\/[^/?#]+/i.exec(scoreUrl() ?? '')?.[0].replace(/^\/\//, '') ?? '';
/** Next's pages carry their data in inline scripts, and React rebuilds call stacks under `next dev`. */
const SCRIPTS = `'unsafe-inline'${process.env.NODE_ENV === 'production' ? '' : " 'unsafe-eval'"}`;

const DIRECTIVES = [
  `default-src ${OWN}`,
  `connect-src ${OWN} ${SCORE_HOST}`.trim(),
  `script-src ${OWN} ${SCRIPTS}`,
  `style-src ${OWN} 'unsafe-inline'`,
  `img-src ${OWN} data: blob:`,
  `worker-src ${PORTABLE ? 'blob:' : OWN}`,
  `form-action ${OWN}`,
  "base-uri 'none'",
];

/** Has the browser refuse every other host but the score's. As a tag, it needs nothing of a server. */
export function Policy(): ReactNode {
  return <meta httpEquiv="Content-Security-Policy" content={DIRECTIVES.join('; ')} />;
}

import type { ReactNode } from 'react';

const SENTENCE =
  'This browser is too old for Arcado, which needs Chrome 111, Safari 16.4, Firefox 125 or later.';
const STYLE =
  'position:relative;z-index:11;padding:16px;background:#ffc933;color:#24201a;text-align:center';

/** `color-mix` came with Chrome 111, `CompressionStream` with Safari 16.4 and `Intl.Segmenter` with Firefox 125. */
const IS_RECENT =
  'window.CompressionStream&&CSS.supports("color:color-mix(in srgb,red,red)")&&Intl.Segmenter';
const SCRIPT = `if(!(${IS_RECENT}))document.body.insertAdjacentHTML("afterbegin",'<p role="alert" style="${STYLE}">${SENTENCE}</p>')`;

/** A script of its own, in syntax that any browser knows: an old one may not run the others at all. */
export function OldBrowser(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}

import { fromBase64Url } from '@/lib/engine/base64';
import { tidyName } from '@/lib/engine/names';
import type { Sender } from '@/lib/engine/round';

/** An id, how often the name has been changed, and the name if there is one. */
const SENDER = /^([a-z0-9]{8,20})\.(\d{1,9})(?:\.([\w-]{2,2000}))?$/;

/** Who a link says that it is from, if it says so soundly. */
export function senderIn(params: URLSearchParams): Sender | undefined {
  const [, id, edits, name = ''] = SENDER.exec(params.get('from')?.replace(/\s/g, '') ?? '') ?? [];
  // No bytes make a base64 text of such a length.
  if (!id || name.length % 4 === 1) return;
  return {
    id,
    edits: Number(edits),
    name: tidyName(new TextDecoder().decode(fromBase64Url(name))),
  };
}

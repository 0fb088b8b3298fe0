import type { Parsed } from '@/lib/engine/parsed';
import { CHAT_TOO_LARGE, MOST_CHAT_BYTES } from '@/lib/links/findLinks';
import { textOf } from '@/lib/page/textOf';

/** The text files in a zip, which is how WhatsApp exports a chat. Null if they are over the limit. */
async function textFilesIn(zip: File): Promise<Blob[] | null> {
  const { unzipSync } = await import('fflate');
  let room = MOST_CHAT_BYTES;
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter: ({ name, originalSize }) =>
      /\.(txt|json|html|csv)$/i.test(name) && (room -= originalSize) >= 0,
  });
  return room < 0
    ? null
    : Object.values(files).map((bytes) => new Blob([bytes as Uint8Array<ArrayBuffer>]));
}

/** The text of a chat's exported file. */
export async function readChat(file: File): Promise<Parsed<string>> {
  if (file.size > MOST_CHAT_BYTES) return { problem: CHAT_TOO_LARGE };
  const files = /\.zip$/i.test(file.name) ? await textFilesIn(file).catch(() => []) : [file];
  if (!files) return { problem: CHAT_TOO_LARGE };
  const texts = await Promise.all(files.map(textOf));
  return texts.length === 0 || texts.includes(null)
    ? { problem: 'That file could not be opened, or holds no chat.' }
    : { value: texts.join('\n') };
}

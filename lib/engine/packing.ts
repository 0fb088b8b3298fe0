// Whole numbers as short text for an address: varints, deflated with a checksum, in base64url.
import { fromBase64Url, toBase64Url } from './base64';

function varints(numbers: readonly number[]): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (let number of numbers) {
    for (; number > 127; number >>>= 7) bytes.push((number & 127) | 128);
    bytes.push(number);
  }
  return Uint8Array.from(bytes);
}

export async function pack(numbers: readonly number[]): Promise<string> {
  const stream = new Blob([varints(numbers)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Text is inflated this many characters at a time, because a hostile slice can grow a thousandfold. */
const SLICE = 256;

function bytesOf(text: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= text.length) return controller.close();
      controller.enqueue(fromBase64Url(text.slice(start, (start += SLICE))));
    },
  });
}

/** Rejects if the text is damaged. Stops after more than `most` numbers, however many it holds. */
export async function unpack(text: string, most: number): Promise<number[]> {
  // Mail programs break long lines.
  const reader = bytesOf(text.replace(/\s/g, ''))
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();

  const numbers: number[] = [];
  let [number, shift] = [0, 0];
  while (numbers.length <= most) {
    const { done, value } = await reader.read();
    if (done) return numbers;
    for (const byte of value) {
      if (shift > 21) throw new RangeError('A number is too large.');
      number |= (byte & 127) << shift;
      shift += 7;
      if (byte > 127) continue;
      numbers.push(number);
      number = shift = 0;
    }
  }
  await reader.cancel();
  return numbers;
}

import type { Parsed } from '@/lib/engine/parsed';

const MOST_BYTES = 40 * 2 ** 20;
const MOST_PIXELS = 100e6;
/** Twice the board's side, for sharp screens. */
const SIDE = 900;

/** Kinds of picture by their first bytes, and whether every browser can decode them. */
const KINDS: readonly (readonly [name: string, start: RegExp, everywhere: boolean])[] = [
  ['JPEG', /^\xff\xd8\xff/, true],
  ['PNG', /^\x89PNG/, true],
  ['GIF', /^GIF8/, true],
  ['WebP', /^RIFF[^]{4}WEBP/, true],
  ['BMP', /^BM[^]{4}\0{4}/, true],
  ['AVIF', /^[^]{4}ftypavi/, true],
  ['SVG', /<svg[\s>]/, true],
  ['HEIC', /^[^]{4}ftyp(hei|hev|mif1|msf1)/, false],
  ['TIFF or raw', /^(II\*\0|MM\0\*|[^]{4}ftypcrx)/, false],
  ['JPEG XL', /^(\xff\n|[^]{4}JXL )/, false],
  ['Photoshop', /^8BPS/, false],
];

async function whyUnreadable(file: File): Promise<string> {
  const start = await file
    .slice(0, 512)
    .arrayBuffer()
    .catch(() => null);
  if (!start) return 'That file could not be opened.';
  const kind = KINDS.find(([, pattern]) =>
    pattern.test(String.fromCharCode(...new Uint8Array(start))),
  );
  if (!kind) return file.size === 0 ? 'That file is empty.' : 'That file is not a picture.';
  const [name, , everywhere] = kind;
  return everywhere
    ? `That ${name} picture is damaged.`
    : `This browser cannot decode ${name} pictures. Save it as JPEG or PNG.`;
}

/** Loading gives the size, turned as the EXIF data says, without decoding any pixels yet. */
function load(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), {
      onload: () => resolve(image),
      onerror: reject,
      src: url,
    });
  });
}

function squareOf(picture: ImageBitmap | HTMLImageElement): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d')!;
  const scale = SIDE / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.fillStyle = 'white';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return canvas.toDataURL('image/jpeg', 0.9);
}

/** The middle square of a picture file, upright and scaled down, as a data URL. */
export async function readPhoto(file: File): Promise<Parsed<string>> {
  if (file.size > MOST_BYTES) return { problem: 'That file is over the limit of 40 MB.' };
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    if (image.width * image.height > MOST_PIXELS) {
      return { problem: 'That picture is over the limit of 100 megapixels.' };
    }
    if (file.type === 'image/svg+xml') return { value: squareOf(image) };
    // An image element shows what it can of a damaged file; a bitmap refuses it.
    const bitmap = await createImageBitmap(file);
    const value = squareOf(bitmap);
    bitmap.close();
    return { value };
  } catch {
    return { problem: await whyUnreadable(file) };
  } finally {
    URL.revokeObjectURL(url);
  }
}

import type { Parsed } from '@/lib/engine/parsed';

const MOST_BYTES = 40 * 2 ** 20;
const MOST_PIXELS = 100e6;
/** Twice the board's side, for sharp screens. */
const SIDE = 900;
/** The share of the square that may be missing: the last strip of a JPEG, and no more. */
const MOST_UNDRAWN = 0.1;

/** The kinds that every browser can decode. */
const COMMON = /^(JPE?G|PNG|GIF|WEBP|BMP|AVIF|SVG)$/;

function whyUnreadable({ size, type, name }: File): string {
  if (size === 0) return 'That file is empty.';
  // Some systems give no type for a picture that they cannot show.
  const kind = (/^image\/(?:x-)?(\w+)/.exec(type) ??
    /\.(hei[cf]|tiff?|jxl|dng)$/i.exec(name))?.[1].toUpperCase();
  if (!kind) return 'That file is not a picture.';
  return COMMON.test(kind)
    ? `This browser cannot read that ${kind} picture. It may be damaged, or of another kind than its name says.`
    : `This browser cannot decode ${kind} pictures. Save it as JPEG or PNG.`;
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

function squareOf(picture: HTMLImageElement): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d')!;
  const scale = SIDE / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return context;
}

/**
 * A browser draws a picture as far as its file goes, but makes no bitmap of one that ends early. If
 * only its end mark is lost, it is still all there to see.
 */
async function isCutShort(file: File, square: CanvasRenderingContext2D): Promise<boolean> {
  const { data } = square.getImageData(0, 0, SIDE, SIDE);
  const undrawn = data.filter((alpha, at) => at % 4 === 3 && alpha === 0).length;
  if (undrawn <= MOST_UNDRAWN * SIDE ** 2 || file.type === 'image/svg+xml') return false;
  return createImageBitmap(file).then(
    (bitmap) => (bitmap.close(), false),
    () => true,
  );
}

function jpegOf(square: CanvasRenderingContext2D): string {
  Object.assign(square, { globalCompositeOperation: 'destination-over', fillStyle: 'white' });
  square.fillRect(0, 0, SIDE, SIDE);
  return square.canvas.toDataURL('image/jpeg', 0.9);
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
    const square = squareOf(image);
    return (await isCutShort(file, square))
      ? {
          problem:
            'This browser cannot read all of that picture: its file is damaged or cut short.',
        }
      : { value: jpegOf(square) };
  } catch {
    return { problem: whyUnreadable(file) };
  } finally {
    URL.revokeObjectURL(url);
  }
}

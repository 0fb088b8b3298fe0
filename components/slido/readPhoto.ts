import type { Parsed } from '@/lib/engine/parsed';

const MOST_BYTES = 40 * 2 ** 20;
const MOST_PIXELS = 100e6;
/** Twice the board's side, for sharp screens. */
const SIDE = 900;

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
    return { problem: whyUnreadable(file) };
  } finally {
    URL.revokeObjectURL(url);
  }
}

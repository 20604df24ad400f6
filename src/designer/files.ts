// Reads the files that a user opens or drops: pages and pictures.
import { getEncoding } from 'encoding-sniffer/sniffer';
import type { Scene } from './editor.js';
import { checkLimit, MarkupError, MAX_LENGTH } from './source/source.js';

/** UTF-8 takes up to three bytes for each of a string's units. */
const MAX_BYTES = 3 * MAX_LENGTH + 3;
/** A picture up to this many bytes goes into the markup as it is. */
const MAX_UNCHANGED_PICTURE = 64_000;
/** px for the longer side of a larger one: enough for a card on a dense screen. */
const PICTURE_SIDE = 640;
/** Characters for a larger one. It is scaled down further until it fits. */
const MAX_PICTURE = 300_000;

/** @throws {MarkupError} */
export async function readPage(file: Blob): Promise<{ text: string; details: Partial<Scene> }> {
  if (file.size > MAX_BYTES) checkLimit(MAX_LENGTH, Infinity, 'characters');
  const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
  // A browser also follows a declaration that comes after the first 1,024 bytes.
  const encoding = getEncoding(bytes, { defaultEncoding: 'UTF-8', maxBytes: bytes.length });
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new MarkupError(
      `The file is not ${encoding} text. Save it in UTF-8, or name its encoding in <meta charset>.`,
    );
  }
  if (!text.trim()) throw new MarkupError('The file is empty.');
  const fileName = (file as Partial<File>).name;
  const name = fileName?.replace(/(?<=.)\.\w+$/, '') || 'Scene';
  return { text, details: { name, fileName, hasBom: text[0] === '\uFEFF', isImported: true } };
}

export const fileNameOf = ({ name, fileName }: Scene): string =>
  fileName ?? `${name.toLowerCase()}.html`;

/**
 * A `data:` address, so that the picture is saved and exported with the scene.
 * @throws {MarkupError}
 */
export async function readPicture(file: Blob): Promise<string> {
  const image = Object.assign(new Image(), { src: await dataUrlOf(file) });
  await image.decode().catch(() => {
    throw new MarkupError('This browser cannot show that picture. Try a PNG, JPEG, WebP or SVG.');
  });
  if (file.size <= MAX_UNCHANGED_PICTURE) return image.src;
  for (let side = PICTURE_SIDE; ; side *= 0.8) {
    const address = scaled(image, Math.min(1, side / Math.max(image.width, image.height)));
    if (address.length <= MAX_PICTURE) return address;
  }
}

function scaled(image: HTMLImageElement, scale: number): string {
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  // Every browser writes JPEG. For WebP, Safari writes a PNG, which is many times as large.
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/webp', 0.8);
}

const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(file);
  }).catch(unreadable);

function unreadable({ message }: Error): never {
  throw new MarkupError(`The file could not be read. ${message}`);
}

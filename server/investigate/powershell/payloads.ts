// Text that is hidden in bytes.
import { gunzipSync, inflateRawSync } from 'node:zlib';

export const MAX_TEXT_LENGTH = 1_000_000;

export function fromBase64(text: string): Buffer | undefined {
  const digits = text.replace(/\s/g, '');
  return /^[A-Za-z\d+/]+={0,2}$/.test(digits) ? Buffer.from(digits, 'base64') : undefined;
}

/** The bytes as UTF-16 or UTF-8, whichever they are, or nothing if they are not text. */
export function asText(bytes: Buffer): string | undefined {
  const isWide = bytes[1] === 0 || (bytes[0] === 0xff && bytes[1] === 0xfe);
  const text = bytes.toString(isWide ? 'utf16le' : 'utf8').replace(/^\uFEFF/, '');
  return text === '' || /[^\P{Cc}\t\r\n]|\uFFFD/u.test(text) ? undefined : text;
}

/** Undoes gzip or deflate. What would expand past the limit is left as it is. */
export function decompress(bytes: Buffer): Buffer | undefined {
  const expand = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync : inflateRawSync;
  try {
    return expand(bytes, { maxOutputLength: MAX_TEXT_LENGTH });
  } catch {
    return undefined;
  }
}

// The sample's programs have no bytes. These stand in for them.
import { strToU8, zipSync } from 'fflate';

export const MEGABYTE = 1024 * 1024;

/** Installed applications are large, and everything else is small. */
export function simulatedSize(hash: string, path: string): number {
  const [least, most] = /program files|^\/applications/.test(path) ? [10, 200] : [0.04, 3];
  const fraction = Number.parseInt(hash.slice(0, 6), 16) / 0x100_0000;
  return Math.round((least + fraction * (most - least)) * MEGABYTE);
}

/** Clients unpack an entry named `filedata`. */
export function simulatedArchive(hash: string): File {
  const note = `This harmless text stands in for the simulated program ${hash}.\n`;
  const archive = new Uint8Array(zipSync({ filedata: strToU8(note) }));
  return new File([archive], `${hash}.zip`, { type: 'application/zip' });
}

// The sample's programs have no bytes. These stand in for them.
import { strToU8, zipSync } from 'fflate';

/** Clients unpack an entry named `filedata`. */
export function simulatedArchive(hash: string): File {
  const note = `This harmless text stands in for the simulated program ${hash}.\n`;
  const archive = new Uint8Array(zipSync({ filedata: strToU8(note) }));
  return new File([archive], `${hash}.zip`, { type: 'application/zip' });
}

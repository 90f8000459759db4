import type { Signature } from './binaries';

export const SIMULATED_ISSUER = 'Example Code Signing CA';

interface Signed {
  data_origin?: string;
  process_publisher?: string[];
  process_publisher_state?: string[];
  process_product_name?: string;
}

/** What a process says of its file's signature. Most recordings say nothing. */
export function signatureOf(process: Signed): Signature | undefined {
  const states = process.process_publisher_state ?? [];
  const has = (state: string): boolean => states.includes(`FILE_SIGNATURE_STATE_${state}`);
  const publisher_name = process.process_publisher?.[0] ?? null;
  if (states.length === 0 && publisher_name === null) return undefined;

  const validity = has('INVALID_SIGNATURE') || has('INVALID_CHAIN') ? 'INVALID' : 'SIGNED';
  const isSimulated = process.data_origin === 'SIMULATED';
  return {
    sign_state: has('NOT_SIGNED') ? 'NOT_SIGNED' : validity,
    publisher_name,
    issuer_name: isSimulated && publisher_name ? SIMULATED_ISSUER : null,
    product_name: process.process_product_name ?? null,
  };
}

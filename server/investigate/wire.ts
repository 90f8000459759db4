import { addressToHex, ipv4ToInteger } from '../../api/query/addresses';
import type { Fields, RowOf } from '../../api/query/fields';
import type { WireRow } from '../../api/query/row-schema';

const ENCODERS: Partial<Record<string, (address: string) => unknown>> = {
  ipv4: ipv4ToInteger,
  ipv6: (address) => addressToHex(address)?.toUpperCase(),
};

/** Clients expect a connection's IPv4 address as an integer, and its IPv6 address as hex. */
export function toWireRow<F extends Fields, Row extends RowOf<F>>(
  fields: F,
  row: Row,
): WireRow<F> & Omit<Row, keyof PickAddresses<F>> {
  const entries = Object.entries(row).map(([name, content]: [string, unknown]) => {
    const encode = ENCODERS[fields[name]?.type ?? ''];
    if (!encode) return [name, content];
    return [
      name,
      Array.isArray(content) ? content.map(String).map(encode) : encode(String(content)),
    ];
  });
  return Object.fromEntries(entries) as WireRow<F> & Omit<Row, keyof PickAddresses<F>>;
}

type PickAddresses<F extends Fields> = {
  [Name in keyof F as F[Name]['type'] extends 'ipv4' ? Name : never]: true;
};

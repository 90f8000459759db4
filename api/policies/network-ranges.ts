// The addresses and ports of a firewall rule. Each reader gives undefined for text that is not valid.
import { addressToHex } from '../query/addresses';

const MAX_LIST_LENGTH = 1000;
const LAST_PORT = 65_535n;
/** Keeps IPv6 addresses apart from IPv4 ones on one scale. */
const IPV6_OFFSET = 1n << 128n;

export type Range = [first: bigint, last: bigint];

export function readAddress(text: string): bigint | undefined {
  const hex = addressToHex(text);
  if (hex === undefined) return undefined;
  return BigInt(`0x${hex}`) + (hex.length > 8 ? IPV6_OFFSET : 0n);
}

export function readAddresses(text: string): Range[] | undefined {
  return readList(text, [0n, 2n * IPV6_OFFSET], (item) =>
    item.includes('/') ? readNetwork(item) : readRange(item, readAddress),
  );
}

export function readPorts(text: string): Range[] | undefined {
  const readPort = (port: string): bigint | undefined =>
    /^\d{1,5}$/.test(port) && BigInt(port) <= LAST_PORT ? BigInt(port) : undefined;
  return readList(text, [0n, LAST_PORT], (item) => readRange(item, readPort));
}

function readList(
  text: string,
  any: Range,
  readItem: (item: string) => Range | undefined,
): Range[] | undefined {
  if (text.trim() === '*') return [any];
  if (text.length > MAX_LIST_LENGTH) return undefined;
  const ranges = text.split(',').map((item) => readItem(item.trim()));
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

function readRange(text: string, read: (end: string) => bigint | undefined): Range | undefined {
  const ends = text.split('-').map((end) => read(end.trim()));
  const [first, last] = [ends[0], ends.at(-1)];
  if (ends.length > 2 || first === undefined || last === undefined) return undefined;
  return first <= last ? [first, last] : undefined;
}

function readNetwork(text: string): Range | undefined {
  const [, written = '', prefix] = /^(.+)\/(\d{1,3})$/.exec(text) ?? [];
  const address = readAddress(written);
  if (address === undefined) return undefined;
  const freeBits = (address < IPV6_OFFSET ? 32 : 128) - Number(prefix);
  if (freeBits < 0) return undefined;
  const mask = (1n << BigInt(freeBits)) - 1n;
  return [address & ~mask, address | mask];
}

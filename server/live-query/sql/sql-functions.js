// The functions that osquery adds to SQLite.
import { createHash } from 'node:crypto';
import { BlockList, isIP, isIPv4 } from 'node:net';

/** @typedef {string | number | null} Value */

const versionOrder = new Intl.Collator('en', { numeric: true });

/**
 * @param {string} algorithm
 * @returns {(value: Value) => Value}
 */
const hashWith = (algorithm) => (value) =>
  value === null ? null : createHash(algorithm).update(String(value)).digest('hex');

/**
 * @param {Value} value
 * @returns {string}
 */
const textOf = (value) => String(value ?? '');

/** @type {Record<string, (...values: Value[]) => Value>} */
export const SQL_FUNCTIONS = {
  split(text, separators, index) {
    const pieces = Array.from(textOf(separators)).reduce(
      (parts, separator) => parts.flatMap((part) => part.split(separator)),
      [textOf(text)],
    );
    return pieces.map((piece) => piece.trim()).filter(Boolean)[Number(index)] ?? null;
  },
  regexp: (pattern, text) => Number(new RegExp(textOf(pattern)).test(textOf(text))),
  regex_match: (text, pattern, group) =>
    new RegExp(textOf(pattern)).exec(textOf(text))?.[Number(group)] ?? null,
  regex_split: (text, pattern, index) =>
    textOf(text).split(new RegExp(textOf(pattern)))[Number(index)] ?? null,
  md5: hashWith('md5'),
  sha1: hashWith('sha1'),
  sha256: hashWith('sha256'),
  to_base64: (text) => Buffer.from(textOf(text)).toString('base64'),
  from_base64: (text) => Buffer.from(textOf(text), 'base64').toString(),
  conditional_to_base64: (text) =>
    /\P{ASCII}/u.test(textOf(text)) ? Buffer.from(textOf(text)).toString('base64') : text,
  inet_aton: (address) =>
    isIPv4(textOf(address))
      ? textOf(address)
          .split('.')
          .reduce((sum, byte) => sum * 256 + Number(byte), 0)
      : null,
  in_cidr_block(block, address) {
    const [network = '', bits] = textOf(block).split('/');
    const family = isIPv4(network) ? 'ipv4' : 'ipv6';
    if (!isIP(textOf(address))) return 0;
    const list = new BlockList();
    list.addSubnet(network, Number(bits), family);
    return Number(list.check(textOf(address), family));
  },
  version_compare: (one, other) => versionOrder.compare(textOf(one), textOf(other)),
};

const IPV4_DIGITS = 8;
const IPV6_DIGITS = 32;

/** An address as 8 (IPv4) or 32 (IPv6) hex digits, or undefined if the text is not one. */
export function addressToHex(text: string): string | undefined {
  if (/^[\da-f]{32}$/i.test(text)) return text.toLowerCase();
  return text.includes(':') ? ipv6ToHex(text.toLowerCase()) : ipv4ToHex(text);
}

export function isIpv4(text: string): boolean {
  return ipv4ToHex(text) !== undefined;
}

/** The wire gives IPv4 addresses as signed 32-bit integers. */
export function ipv4ToInteger(dotted: string): number {
  return Number.parseInt(ipv4ToHex(dotted) ?? '0', 16) | 0;
}

export function integerToIpv4(address: number): string {
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 0xff).join('.');
}

/** The wire gives IPv6 addresses as 32 hex digits. */
export function hexToIpv6(hex: string): string {
  const groups = (hex.toLowerCase().match(/.{4}/g) ?? []).map((group) =>
    group.replace(/^0{1,3}/, ''),
  );
  return groups.join(':').replace(/(?:^|:)0(?::0)+(?::|$)/, '::');
}

/** A pattern for the hex form of every address in a CIDR block. */
export function networkPattern(cidr: string): string | undefined {
  const [, address = '', length] = /^(.+)\/(\d{1,3})$/.exec(cidr) ?? [];
  const hex = addressToHex(address);
  const bits = Number(length);
  if (!hex || bits > hex.length * 4) return undefined;

  const fixedDigits = Math.floor(bits / 4);
  if (fixedDigits === hex.length) return hex;
  const choices = 16 >> (bits % 4);
  const lowest = Number.parseInt(hex.charAt(fixedDigits), 16) & ~(choices - 1);
  const partlyFixed = '0123456789abcdef'.slice(lowest, lowest + choices);
  return `${hex.slice(0, fixedDigits)}[${partlyFixed}][0-9a-f]{${hex.length - fixedDigits - 1}}`;
}

function ipv4ToHex(text: string): string | undefined {
  if (!/^\d{1,3}(?:\.\d{1,3}){3}$/.test(text)) return undefined;
  const hex = text
    .split('.')
    .map((octet) => Number(octet).toString(16).padStart(2, '0'))
    .join('');
  return hex.length === IPV4_DIGITS ? hex : undefined;
}

function ipv6ToHex(text: string): string | undefined {
  const halves = text.replace(/%.*$/, '').split('::').map(groupsToHex);
  const [head, tail = ''] = halves;
  if (head === undefined || halves.length > 2 || halves.includes(undefined)) return undefined;
  const missing = IPV6_DIGITS - head.length - tail.length;
  const fits = halves.length === 2 ? missing > 0 : missing === 0;
  return fits ? head + '0'.repeat(missing) + tail : undefined;
}

function groupsToHex(groups: string): string | undefined {
  if (groups === '') return '';
  const digits = groups
    .split(':')
    .map((group) => (/^[\da-f]{1,4}$/.test(group) ? group.padStart(4, '0') : ipv4ToHex(group)));
  return digits.includes(undefined) ? undefined : digits.join('');
}

import { BlockList, isIP } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** An address, or a range in CIDR notation. */
export function isAddressRule(rule: string): boolean {
  const [, address = '', bits = '0'] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(rule) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 6 ? 128 : 32);
}

export function isAuthorisedAddress(rules: readonly string[], address: string): boolean {
  if (rules.length === 0) return true;
  const list = new BlockList();
  for (const rule of rules) {
    const [start = '', bits] = rule.split('/');
    if (bits === undefined) list.addAddress(start, familyOf(start));
    else list.addSubnet(start, Number(bits), familyOf(start));
  }
  return isIP(address) !== 0 && list.check(address, familyOf(address));
}

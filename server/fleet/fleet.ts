import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader } from '../kit/store/collection';

/** What an organisation's devices share. */
export interface Fleet {
  organisation: { id: number; name: string; domain: string };
  /** Every online device checked in then. One record saves rewriting them all each minute. */
  lastCheckIn: number;
}

export const fleets = orgCollection<Fleet>({ name: 'fleet', idOf: () => 'fleet' });

export const foundFleet: FoundingStep = (records, { id, name, domain }, now) => {
  records.put(fleets, { organisation: { id, name, domain }, lastCheckIn: now });
};

export function fleetOf(records: Reader): Fleet {
  const fleet = records.get(fleets, 'fleet');
  if (!fleet) throw new Error('The organisation was created without its founding steps.');
  return fleet;
}

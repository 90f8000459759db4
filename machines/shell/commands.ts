// What the command palette offers for what was typed.
import { findMissingRight, type Requirement, type Rights } from '../../api/kit/access';
import { alertLink, alertsPage } from '../alerts/alerts-page';
import { deviceLink } from '../inventory/links';
import { investigateLink, resultsWith } from '../investigate/investigate-page';
import { binaryLink } from '../investigate/links';
import { linkTo } from '../kit/search-page';

/** A page or an action, which is found by its words. */
export interface Command {
  label: string;
  /** Where it belongs, such as a group of the navigation. */
  section: string;
  address?: string;
  run?: () => void;
}

export type Pivot = 'alert' | 'binary' | 'hashRuns' | 'searchProcesses' | 'searchAlerts';

export type Offer =
  | ({ kind: 'command' } & Command)
  | { kind: 'device'; label: string; address: string }
  | { kind: Pivot; address: string };

export interface OfferSources {
  text: string;
  commands: Command[];
  rights: Rights;
  devices: { id: number; name: string }[];
}

const SHA256 = /^[\da-f]{64}$/i;
const HASH = /^(?:[\da-f]{32}){1,2}$/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const seesAlerts: Requirement = { permission: 'org.alerts:READ' };
const hunts: Requirement = { permission: 'org.search.events:READ', entitlement: 'threat-hunter' };
export const seesDevices: Requirement = { permission: 'device:READ' };

interface PivotRule {
  kind: Pivot;
  requires: Requirement;
  applies: (text: string) => boolean;
  link: (text: string) => string;
}

export function isIdentifier(text: string): boolean {
  return HASH.test(text) || UUID.test(text);
}

const isQuery = (text: string): boolean => text !== '' && !isIdentifier(text);

const PIVOTS: PivotRule[] = [
  {
    kind: 'alert',
    requires: seesAlerts,
    applies: (text) => UUID.test(text),
    link: (id) => alertLink(id.toLowerCase()),
  },
  {
    kind: 'binary',
    requires: seesDevices,
    applies: (text) => SHA256.test(text),
    link: (hash) => binaryLink(hash.toLowerCase()),
  },
  {
    kind: 'hashRuns',
    requires: hunts,
    applies: (text) => HASH.test(text),
    link: (hash) => resultsWith('processes', 'process_hash', hash.toLowerCase()),
  },
  {
    kind: 'searchProcesses',
    requires: hunts,
    applies: isQuery,
    link: (query) => investigateLink({ query }),
  },
  {
    kind: 'searchAlerts',
    requires: seesAlerts,
    applies: isQuery,
    link: (query) => linkTo(alertsPage.path, { query }),
  },
];

/** Those that hold every word typed. A label that begins with the text comes first. */
function matching(commands: Command[], text: string): Command[] {
  const wanted = text.toLowerCase();
  const leads = ({ label }: Command): number => Number(label.toLowerCase().startsWith(wanted));
  return commands
    .filter(({ label, section }) => {
      const words = `${label} ${section}`.toLowerCase();
      return wanted.split(/\s+/).every((word) => words.includes(word));
    })
    .toSorted((one, other) => leads(other) - leads(one));
}

export function offersFor({ text: typed, commands, rights, devices }: OfferSources): Offer[] {
  const text = typed.trim();
  const pivots = PIVOTS.filter(
    ({ applies, requires }) => applies(text) && !findMissingRight(requires, rights),
  );
  return [
    ...matching(commands, text).map((command): Offer => ({ kind: 'command', ...command })),
    ...devices.map(({ id, name }): Offer => ({
      kind: 'device',
      label: name,
      address: deviceLink(id),
    })),
    ...pivots.map(({ kind, link }) => ({ kind, address: link(text) })),
  ];
}

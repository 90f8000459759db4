import type { Persona } from '../../api/session/sessions';
import type { Organisation } from './organisations';
import type { RoleId } from './roles';

export interface OrganisationPlan extends Pick<Organisation, 'name' | 'domain' | 'kind'> {
  /** Its fleet's size, as a share of the main organisation's. */
  share: number;
  /** Whether the sample's provider looks after it. */
  isManaged?: boolean;
  mode?: Organisation['mode'];
  flags?: Organisation['flags'];
  accounts: { persona: Persona; title: string; role: RoleId }[];
}

const administrator = { title: 'Administrator', role: 'BETA_SUPER_ADMIN' } as const;

/** For imported data only. */
export const EMPTY_PLAN: OrganisationPlan[] = [
  {
    name: 'My organisation',
    domain: 'example.com',
    kind: 'CUSTOMER',
    share: 0,
    accounts: [{ persona: 'admin', ...administrator }],
  },
];

/** The first is the main organisation. */
export const SAMPLE_PLAN: OrganisationPlan[] = [
  {
    name: 'Example Works',
    domain: 'example.com',
    kind: 'CUSTOMER',
    share: 1,
    isManaged: true,
    accounts: [
      { persona: 'admin', ...administrator },
      { persona: 'analyst', title: 'Analyst', role: 'BETA_LEVEL_3_ANALYST' },
      { persona: 'viewer', title: 'Viewer', role: 'BETA_VIEW_ALL' },
    ],
  },
  {
    name: 'Example Clinic',
    domain: 'clinic.example',
    kind: 'CUSTOMER',
    share: 0.06,
    isManaged: true,
    accounts: [],
  },
  {
    name: 'Example Freight',
    domain: 'freight.example',
    kind: 'CUSTOMER',
    share: 0.04,
    mode: 'TRIAL',
    isManaged: true,
    accounts: [],
  },
  {
    name: 'Example Security Services',
    domain: 'provider.example',
    kind: 'PROVIDER',
    share: 0.02,
    accounts: [{ persona: 'mdr', title: 'Operator', role: 'PROVIDER_OPERATOR' }],
  },
  {
    name: 'Platform Support',
    domain: 'support.example',
    kind: 'SUPPORT',
    share: 0.02,
    accounts: [{ persona: 'support', title: 'Support', role: 'SUPPORT_STAFF' }],
  },
  {
    name: 'Unrelated Books',
    domain: 'example.org',
    kind: 'CUSTOMER',
    share: 0.03,
    flags: { 'asset-groups': false, 'sensor-groups': true },
    accounts: [{ persona: 'outsider', ...administrator }],
  },
];

import type { PolicyClaim } from '../../api/policies/assignment';
import { formatCount } from '../kit/format';

export const policyMessages = {
  policy: 'Policy',
  policies: 'Policies',
  noOthers: 'There is no other policy to choose.',
  rank: 'Rank',
  choice: (name: string, rank: number) => `${name} (rank ${rank})`,

  claims: {
    title: 'Effective policy',
    source: 'Given by',
    outcome: 'Outcome',
    inForce: 'In force',
    outranked: 'Outranked',
    sources: { OVERRIDE: 'An override', DEFAULT: 'The default' },
    reasons: {
      OVERRIDE: 'It was chosen for this device, and an override beats every group.',
      ASSET_GROUP: 'Of the policies that its asset groups give, this one has the best rank.',
      SENSOR_GROUP: 'It is the policy of the first sensor group whose criteria the device meets.',
      DEFAULT: 'It is the default, and no group or override gives the device another.',
    } satisfies Record<PolicyClaim['source'], string>,
    lagging: (name: string) => `The sensor still has ${name}, until it next checks in.`,
  },

  changes: {
    from: 'From',
    to: 'To',
    devices: 'Devices',
    count: (count: number) => formatCount(count, 'device'),
    none: 'No device’s policy would change.',
  },
};

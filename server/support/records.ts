import type { DeprovisionStatus } from '../../api/support/deprovision';
import type { Replay } from '../../api/support/engine';
import type { SampleLoad } from '../../api/support/organisations';
import { orgCollection, platformCollection } from '../kit/store/collection';

/** The platform's, so that it is still there when the organisation is not. */
export const deprovisions = platformCollection<DeprovisionStatus>({
  name: 'deprovisions',
  idOf: ({ org_key }) => org_key,
});

export const sampleLoads = orgCollection<SampleLoad>({ name: 'sample-load', idOf: () => 'load' });

export const replays = orgCollection<Replay>({ name: 'replays', idOf: ({ id }) => id });

import {
  explainDevicePolicy,
  getPolicy,
  listPolicies,
  summarisePolicies,
} from '../../api/policies/policies';
import { devices, requireDevice } from '../inventory/devices';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import { Assigner } from './assignment';
import { policiesByRank, requirePolicy } from './policies';

export const policiesArea: Area = {
  handlers: [
    handle(summarisePolicies, ({ records }) => {
      const members = groupBy(records.all(devices), ({ policy_id }) => policy_id);
      const policies = policiesByRank(records).map(
        ({ id, name, description, priority_level, position, is_system }) => ({
          id,
          name,
          description,
          priority_level,
          position,
          is_system,
          num_devices: members.get(id)?.length ?? 0,
        }),
      );
      return { policies };
    }),

    handle(listPolicies, ({ records }) => ({ policies: policiesByRank(records) })),

    handle(getPolicy, ({ records, params }) => requirePolicy(records, params.policy_id)),

    handle(explainDevicePolicy, ({ records, params }) => ({
      claims: new Assigner(records).claimsOn(requireDevice(records, params.device_id)),
    })),
  ],
};

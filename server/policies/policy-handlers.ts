import { badRequest } from '../../api/kit/errors';
import {
  createPolicy,
  deletePolicy,
  getPolicy,
  listPolicies,
  summarisePolicies,
  updatePolicy,
  type PolicySummary,
} from '../../api/policies/policies';
import { getSensorSettings, setSensorSetting } from '../../api/policies/sensor-settings';
import { devices } from '../inventory/devices';
import { handle } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import { requireConfig } from './config-catalogue';
import { changePolicy, makePolicy, removePolicy } from './editing';
import { policiesByRank, presentPolicy, requirePolicy } from './policies';
import { editorOf, named } from './requests';
import { configOf } from './rule-configs';
import { changedSettings, organisationSettings } from './sensor-settings';

export const policyHandlers = [
  handle(summarisePolicies, ({ records, query }) => {
    const config = query.rapid_config ? requireConfig(query.rapid_config) : undefined;
    const members = groupBy(records.all(devices), ({ policy_id }) => policy_id);
    const policies = policiesByRank(records).map((policy): PolicySummary => {
      const { id, name, description, priority_level, position, is_system } = policy;
      const own = members.get(id) ?? [];
      return {
        id,
        name,
        description,
        priority_level,
        position,
        is_system,
        num_devices: own.length,
        num_overrides: own.filter(({ policy_override }) => policy_override).length,
        rapid_config: config && configOf(policy.configs, config),
      };
    });
    return { policies };
  }),

  handle(listPolicies, ({ records }) => ({ policies: policiesByRank(records).map(presentPolicy) })),

  handle(getPolicy, ({ records, params }) =>
    presentPolicy(requirePolicy(records, params.policy_id)),
  ),

  handle(createPolicy, ({ orgKey, body, commit, ...request }) =>
    commit((records) => presentPolicy(makePolicy(records, orgKey, body, editorOf(request))), named),
  ),

  handle(updatePolicy, ({ params, body, commit, ...request }) =>
    commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      return presentPolicy(changePolicy(records, policy, body, editorOf(request)));
    }, named),
  ),

  handle(deletePolicy, async ({ params, commit }) => {
    await commit((records) => {
      const policy = requirePolicy(records, params.policy_id);
      removePolicy(records, policy);
      return policy;
    }, named);
  }),

  handle(getSensorSettings, ({ records }) => ({ sensor_settings: organisationSettings(records) })),

  handle(setSensorSetting, ({ body, commit }) =>
    commit(
      (records) => {
        const known = organisationSettings(records).map(({ name }) => name);
        if (!known.includes(body.name)) {
          throw badRequest(
            'INVALID_ENUM_VALUE',
            `${body.name} is not a setting of the organisation.`,
            {
              field: 'name',
              invalid_value: body.name,
              known_values: known,
            },
          );
        }
        return { ...records.put(changedSettings, body), success: true as const };
      },
      ({ name, value }) => ({ detail: `${name} to ${value}` }),
    ),
  ),
];

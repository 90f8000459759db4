import {
  ACTION_PERMISSIONS,
  actOnDevices,
  previewDeviceAction,
  type DeviceActionRequest,
} from '../../api/inventory/device-actions';
import { ApiError, badRequest } from '../../api/kit/errors';
import { handle } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { requirePolicy } from '../policies/policies';
import { requestAction, requesterOf } from './inbox';
import { describeReach, obstacleToAction, type Order } from './orders';
import { checkProviderMayAct } from './provider-limits';
import { describeTargets, selectDevices, selectTargets } from './targets';
import { startUpdate, updateOrder } from './update-jobs';

const TOGGLES = {
  QUARANTINE: { ON: 'QUARANTINE', OFF: 'UNQUARANTINE' },
  BYPASS: { ON: 'ENABLE_BYPASS', OFF: 'DISABLE_BYPASS' },
  BACKGROUND_SCAN: { ON: 'START_SCAN', OFF: 'STOP_SCAN' },
} as const;

export const deviceActionHandlers = [
  handle(actOnDevices, async ({ rights, orgKey, body, caller, now, commit }) => {
    const permission = ACTION_PERMISSIONS[body.action_type];
    if (!rights.permissions.includes(permission)) {
      throw new ApiError(403, 'FORBIDDEN', `This needs the permission ${permission}.`);
    }
    const requester = requesterOf({ caller, now });
    await commit(
      (records) => {
        const order = orderOf(records, body);
        const targets = selectTargets(
          records,
          { ids: body.device_id, search: body.search },
          order,
          now,
        );
        if (caller.orgKey !== orgKey) checkProviderMayAct(records, targets, order);
        if (order.action === 'UPDATE_SENSOR') startUpdate(records, targets, order, requester);
        else requestAction(records, targets, order, requester);
        return `${order.action} for ${describeTargets(targets)}`;
      },
      (detail) => ({ detail }),
    );
  }),

  handle(previewDeviceAction, ({ records, body, now }) => {
    const candidates = selectDevices(records, { ids: body.device_id, search: body.search }, now);
    // All the others need the same: a sensor.
    const action = body.action_type === 'DELETE_SENSOR' ? 'DELETE_DEVICE' : 'QUARANTINE';
    return describeReach(candidates, (device) => obstacleToAction(device, action));
  }),
];

function orderOf(records: Reader, { action_type, options = {} }: DeviceActionRequest): Order {
  switch (action_type) {
    case 'QUARANTINE':
    case 'BYPASS':
    case 'BACKGROUND_SCAN':
      return { action: TOGGLES[action_type][required(options.toggle, 'toggle')] };
    case 'UPDATE_POLICY': {
      if (options.auto_assign) return { action: 'UPDATE_POLICY', policyId: null };
      const { id } = requirePolicy(records, required(options.policy_id, 'policy_id'));
      return { action: 'UPDATE_POLICY', policyId: id };
    }
    case 'UPDATE_SENSOR_VERSION':
      return updateOrder(records, required(options.sensor_version, 'sensor_version'));
    case 'UNINSTALL_SENSOR':
      return { action: 'UNINSTALL_SENSOR' };
    case 'DELETE_SENSOR':
      return { action: 'DELETE_DEVICE' };
  }
}

function required<Value>(value: Value | undefined, name: string): Value {
  if (value !== undefined) return value;
  const field = `options.${name}`;
  throw badRequest('INVALID_REQUEST', `This action needs ${field}.`, { field });
}

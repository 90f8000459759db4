import { getBinarySightingOnDevice } from '../../api/binaries/binaries';
import { ApiError } from '../../api/kit/errors';
import { listSensorLogs } from '../../api/sensors/diagnostics';
import {
  findHashHolders,
  getHashReputation,
  type HashReputation,
} from '../../api/sensors/file-actions';
import { createResource } from '../kit/resource.machine';

export const NO_REPUTATION = 'NO_REPUTATION';

export const hashReputationMachine = createResource({
  id: 'hash-reputation',
  description: 'What is known of a file before it is deleted. An empty answer is a failure.',
  async load({ api }, params: { hash: string }, signal): Promise<HashReputation> {
    const answer: HashReputation | undefined = await api.call(getHashReputation, {
      params,
      signal,
    });
    if (!answer) throw new ApiError(404, NO_REPUTATION, 'No sensor has reported this file.');
    return answer;
  },
});

export const hashHoldersMachine = createResource({
  id: 'hash-holders',
  description: 'The devices that hold a file, among all or among those given.',
  load: ({ api }, { hash, deviceIds }: { hash: string; deviceIds?: number[] }, signal) =>
    api.call(findHashHolders, { params: { hash }, body: { deviceIds }, signal }),
});

export const hashOnDeviceMachine = createResource({
  id: 'hash-on-device',
  description: 'When a file was first and last seen on the one device that is asked about it.',
  load: ({ api }, params: { hash: string; device_id: number }, signal) =>
    api.call(getBinarySightingOnDevice, { params, signal }),
});

export const sensorLogsMachine = createResource({
  id: 'sensor-logs',
  description: 'The logs that a sensor has sent.',
  topic: 'devices',
  load: ({ api }, params: { device_id: number }, signal) =>
    api.call(listSensorLogs, { params, signal }),
});

import { DAY, HOUR, MINUTE } from '../../api/kit/time-range';
import { binaryAt } from '../fleet/binaries';
import { devices, hasSensor, isOnline, type StoredDevice } from '../inventory/devices';
import type { SampleContext } from '../kit/sample';
import { cancelTask } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import { samplePolicyId } from '../policies/sample';
import { exchange, requestAction, sensorExchange } from './inbox';
import { obstacleTo, type Order } from './orders';
import { startUpdate, updateOrder } from './update-jobs';

const REQUESTER = 'SAMPLE_DATA';
const NEWEST = { WINDOWS: '4.1.2', MAC: '4.1.2', RHEL: '4.1.2', UBUNTU: '4.1.2' };

/** The first of each kind are where the intrusions are, and are left for the user to deal with. */
const LEFT_ALONE = 20;

/** Plays a fortnight of an administrator's requests through the inbox. */
export async function addSampleRequests({ org, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    const some = (count: number, test: (device: StoredDevice) => boolean): StoredDevice[] =>
      records
        .all(devices)
        .filter((device) => device.id > LEFT_ALONE && hasSensor(device) && test(device))
        .slice(0, count);
    const inUnit = (unit: string) => (device: StoredDevice) =>
      device.ad_org_unit === unit && isOnline(device);

    const update = (age: number, name: string, test: (device: StoredDevice) => boolean): void => {
      const targets = some(
        Infinity,
        (device) => device.sensor_version !== NEWEST.WINDOWS && test(device),
      );
      if (targets.length === 0) return;
      startUpdate(
        records,
        targets,
        updateOrder(records, NEWEST),
        { name: REQUESTER, now: now - age },
        name,
      );
      playOut(records, now - age);
    };
    const ask = (age: number, order: Order, targets: StoredDevice[]): void => {
      if (targets.length === 0) return;
      requestAction(records, targets, order, { name: REQUESTER, now: now - age });
      playOut(records, now - age);
    };

    update(12 * DAY, 'Servers to 4.1.2', inUnit('Servers'));
    ask(
      9 * DAY,
      { action: 'UPDATE_POLICY', policyId: samplePolicyId(records, 'Developers') },
      some(2, inUnit('IT')),
    );
    ask(6 * DAY, { action: 'COLLECT_LOGS' }, some(1, inUnit('Engineering')));
    const upload: Order = {
      action: 'UPLOAD_FILE',
      sha256: binaryAt('c:\\users\\{user}\\downloads\\anydesk.exe').sha256,
    };
    ask(
      3 * DAY,
      upload,
      some(2, (device) => isOnline(device) && !obstacleTo(records, device, upload)),
    );
    update(
      HOUR,
      'Sales and support to 4.1.2',
      ({ ad_org_unit }) => ad_org_unit === 'Sales' || ad_org_unit === 'Support',
    );
    // These two are the latest, because the telemetry before them does not show their effect.
    ask(2 * MINUTE, { action: 'ENABLE_BYPASS' }, some(2, inUnit('Engineering')));
    ask(MINUTE, { action: 'QUARANTINE' }, some(3, inUnit('People')));
    cancelTask(records, sensorExchange);
  });
}

function playOut(records: Writer, from: number): void {
  exchange(records, from + 1000);
  exchange(records, from + 2000);
}

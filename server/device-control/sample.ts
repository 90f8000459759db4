import { DAY, HOUR } from '../../api/kit/time-range';
import { alertsRaised } from '../alerts/raised';
import { devices, isOnline } from '../inventory/devices';
import type { SampleContext } from '../kit/sample';
import { requirePolicy } from '../policies/policies';
import { samplePolicyId } from '../policies/sample';
import { approve } from './approvals';
import { putBlock } from './blocks';
import { plugIn } from './plugging';
import { usbDevices } from './usb-devices';

const DEVICES_PER_DRIVE = 8;

const MODELS = [
  ['0x0781', 'SanDisk', '0x5567', 'Cruzer Blade'],
  ['0x0951', 'Kingston', '0x1666', 'DataTraveler'],
  ['0x058F', 'Alcor Micro', '0x6387', 'Flash Drive'],
  ['0x0781', 'SanDisk', '0x5581', 'Ultra'],
  ['0x0BC2', 'Seagate', '0x2322', 'Expansion Portable'],
] as const;

export async function addSampleDrives({ org, size, random, now }: SampleContext): Promise<void> {
  const { orgKey } = org;
  const workstations = org.records
    .all(devices)
    .filter((device) => device.deployment_type === 'ENDPOINT' && isOnline(device));
  if (workstations.length === 0) return;

  const ids = await org.transact((records) => {
    const author = { name: 'SAMPLE_DATA', now: now - 30 * DAY };
    for (const name of ['Restricted', 'Servers', 'Privileged access'] as const)
      putBlock(records, requirePolicy(records, samplePolicyId(records, name)), {}, author.now);
    const issued = { approval_name: 'Company drives', notes: 'Encrypted, and issued by IT.' };
    approve(records, { vendor_id: '0x0951', product_id: '0x1666', ...issued }, author);

    return Array.from({ length: Math.ceil(size.devices / DEVICES_PER_DRIVE) }).flatMap(
      (_, index) => {
        const [vendor_id, vendor_name, product_id, product_name] =
          MODELS[index] ?? random.pick(MODELS);
        const serial_number = random.text(12, '0123456789ABCDEF');
        const identity = { vendor_id, vendor_name, product_id, product_name, serial_number };
        const usb = { ...identity, id: String(records.nextId(usbDevices)) };
        // The first is in Finance, so that even a small fleet has a drive that was blocked.
        const owner = (index === 0 && workstations[0]) || random.pick(workstations);
        const borrower = random.chance(0.25) ? random.pick(workstations) : owner;
        const ages = [random.between(6 * DAY, 13 * DAY), random.between(HOUR, 6 * DAY)];
        return ages.flatMap(
          (age, use) =>
            plugIn(records, { orgKey, usb, device: use === 0 ? borrower : owner, time: now - age })
              .alertIds,
        );
      },
    );
  });
  await org.announce(alertsRaised, { ids });
}

import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import * as approvals from '../../api/device-control/approvals';
import * as blocks from '../../api/device-control/blocks';
import * as usb from '../../api/device-control/usb-devices';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY } from '../../api/kit/time-range';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { usbHabits } from './plugging';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

const drive = () => call(usb.getUsbDevice, { params: { usb_id: 1 } });
const approve = async (body) => (await call(approvals.addApprovals, { body })).results;
const unapprove = ({ id }) => call(approvals.deleteApproval, { params: { approval_id: id } });
const allApprovals = async (body = {}) => (await call(approvals.searchApprovals, { body })).results;

async function alertCount() {
  const body = {
    criteria: { serial_number: [(await drive()).serial_number] },
    time_range: { range: 'all' },
  };
  return (await call(searchAlerts, { body })).num_found;
}

/** What the sensor allows, and how many alerts that raises. */
async function plug(device_id) {
  const before = await alertCount();
  const rights = await call(usb.plugInUsbDevice, { params: { device_id, usb_id: 1 } });
  await server.pass(1000);
  return { ...rights, alerts: (await alertCount()) - before };
}

test('a blocked device raises an alert each time, until it is approved', async () => {
  const SALES = 10;
  const open = { can_read: true, can_write: true, can_execute: true, alerts: 0 };
  const blocked = { can_read: false, can_write: false, can_execute: false, alerts: 1 };
  expect(await plug(SALES)).toEqual(open);
  const [block] = (await call(blocks.addBlocks, { body: [{ policy_id: '1' }] })).results;
  expect(block).toMatchObject({
    policy_id: '1',
    windows: { approved_devices: { allow_write: true, allow_execute: true } },
  });
  expect([await plug(SALES), await plug(SALES)]).toEqual([blocked, blocked]);

  const [approval] = await approve([await drive()]);
  expect((await drive()).status).toBe('APPROVED');
  expect(await plug(SALES)).toEqual(open);
  const params = { block_id: block.id };
  await call(blocks.updateBlock, {
    params,
    body: { windows: { approved_devices: { allow_write: false } } },
  });
  expect(await plug(SALES)).toEqual({ ...open, can_write: false });

  await unapprove(approval);
  expect(await plug(SALES)).toEqual(blocked);
  await call(blocks.deleteBlock, { params });
  expect(await plug(SALES)).toEqual(open);
  await expect(call(blocks.getBlock, { params })).rejects.toMatchObject({ status: 404 });
});

test('people keep plugging their drives in', async () => {
  await plug(1);
  const before = await alertCount();
  const org = orgWorld(server.backend.world, server.account().org_key);
  for (let day = 0; day < 20; day++) {
    const since = server.clock.now() + day * DAY;
    await usbHabits.run(org, { since, now: since + DAY });
  }
  expect(await alertCount()).toBeGreaterThan(before);
});

test('a blank product or serial is the wildcard, and covers every such device', async () => {
  const [approval] = await approve([{ vendor_id: '781', product_id: ' ', approval_name: 'All' }]);
  expect(approval).toMatchObject({
    vendor_id: '0x0781',
    vendor_name: 'SanDisk',
    product_id: '*',
    serial_number: '*',
  });
  const { terms } = await call(usb.facetUsbDevices, {
    body: { criteria: { vendor_name: ['SanDisk'] }, terms: { fields: ['status'], rows: 0 } },
  });
  expect(terms).toMatchObject([{ values: [{ id: 'APPROVED', total: 2 }] }]);
  expect(await allApprovals({ criteria: { 'device.id': ['1'] } })).toEqual([approval]);

  const edit = (body) =>
    call(approvals.updateApproval, { params: { approval_id: approval.id }, body });
  await expect(edit({ vendor_id: '0x0951', product_id: '0x1666' })).rejects.toMatchObject({
    code: 'APPROVAL_CONFLICT',
  });
  await edit({ ...approval, product_id: '0x5581' });
  expect((await drive()).status).toBe('UNAPPROVED');
  await unapprove(approval);
});

test('devices are found by endpoint, and counted by vendor and product', async () => {
  const { results: endpoints } = await call(usb.listUsbEndpoints, { params: { usb_id: 1 } });
  const body = { criteria: { 'endpoint.endpoint_name': [endpoints.at(-1).endpoint_name] } };
  expect((await call(usb.searchUsbDevices, { body })).results).toContainEqual(await drive());
  expect((await call(usb.listUsbProducts)).results[0]).toMatchObject({
    vendor_name: 'SanDisk',
    devices_count: 2,
    products: [{ devices_count: 1 }, { devices_count: 1 }],
  });
});

describe('a CSV file', () => {
  const HEADER = 'vendor_id,product_id,serial_number,approval_name,notes';
  const send = async (body) =>
    (
      await server.send('POST', approvals.addApprovals.path, {
        headers: { 'X-Auth-Token': server.account().api_token, 'Content-Type': 'text/csv' },
        body,
      })
    ).json();

  test('is imported as a spreadsheet saved it, and so is an export', async () => {
    const saved =
      '\uFEFFDrives\r\n\r\nSerial Number\tNOTES\tProduct ID\tVendor ID\r\nA1\t=1+1\t1f\t0xbc2\r\n';
    expect((await send(Buffer.from(saved, 'utf16le'))).results).toMatchObject([
      { vendor_id: '0x0BC2', product_id: '0x001F', serial_number: 'A1', notes: '=1+1' },
    ]);
    const { job_id } = await call(approvals.exportApprovals, { body: { format: 'csv' } });
    const words = (list) =>
      list.map(({ id, serial_number, notes }) => [id, serial_number, notes]).toSorted();
    const before = words(await allApprovals());
    expect(words(await approve(await call(downloadJobFile, { params: { job_id } })))).toEqual(
      before,
    );
  });

  test.each([
    [`${HEADER}\n1,2,OK\n0x12345,2,B`, 'Line 3, column 1 (vendor_id): "0x12345" is not an id'],
    [`${HEADER}\n1,2,OK\n1,2,4.53E+11`, 'Line 3, column 3 (serial_number): "4.53E+11" was rounded'],
    ['vendor_id,product_id,srl\n1,2,OK', 'Line 1: the header lacks serial_number'],
  ])('with a fault applies nothing: %j', async (text, message) => {
    expect((await send(text)).message).toContain(message);
    expect(await allApprovals({ criteria: { vendor_id: ['0x0001'] } })).toEqual([]);
  });
});

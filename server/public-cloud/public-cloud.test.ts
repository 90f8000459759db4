import { describe, expect, test } from 'vitest';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { DAY } from '../../api/kit/time-range';
import * as routes from '../../api/public-cloud/accounts';
import {
  downloadProviderFile,
  getExternalId,
  getProvider,
  PROVIDERS,
} from '../../api/public-cloud/providers';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { DISCOVERY_MS } from './discovery';
import { VERIFY_MS } from './sync';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

const aws = (id, role = 'reader') => ({
  cloud_provider: 'AWS',
  cloud_provider_account_id: id,
  name: 'Shop',
  regions: ['eu-west-1', 'us-west-2'],
  credential: { role_arn: `arn:aws:iam::${id}:role/${role}` },
});
const paramsOf = (account) => ({
  provider: account.cloud_provider,
  account_id: account.cloud_provider_account_id,
});
const read = (account) => call(routes.getAccount, { params: paramsOf(account) });
const find = async (criteria) =>
  (await call(routes.searchAccounts, { body: { criteria, rows: 0 } })).results;
const act = (action, ...account_ids) =>
  call(routes.actOnAccounts, { body: { action, account_ids } });

async function machinesOf({ cloud_provider_account_id }) {
  return (await call(searchComputeResources, { body: { criteria: { cloud_provider_account_id } } }))
    .results;
}

test("an account's instances follow its onboarding, its regions, time and its deletion", async () => {
  const shop = aws('200000000001');
  const params = paramsOf(shop);
  const { external_id } = await call(getExternalId);
  expect(await call(routes.addAccount, { body: shop })).toMatchObject({
    status: 'SUCCESS',
    is_onboarded: true,
    external_id,
  });
  const first = await machinesOf(shop);
  expect(new Set(first.map(({ region }) => region))).toEqual(new Set(shop.regions));
  expect(first[0]).toMatchObject({ deployment_type: 'AWS', installation_status: 'NOT_INSTALLED' });

  await act('SYNC_INVENTORY', shop);
  expect(await machinesOf(shop)).toEqual(first);
  server.clock.advance(7 * DAY);
  await act('SYNC_INVENTORY', shop);
  expect(await machinesOf(shop)).toHaveLength(first.length + 2);

  const edited = await call(routes.updateAccount, { params, body: { regions: ['us-west-2'] } });
  expect(edited).toMatchObject({
    name: 'Shop',
    credential: { verification_status: 'IN_PROGRESS' },
  });
  await server.pass(VERIFY_MS);
  expect((await call(routes.listAccountRegions, { params })).results).toEqual([
    {
      id: 'us-west-2',
      name: 'Oregon',
      without_sensor: (await machinesOf(shop)).length,
      with_sensor: 0,
    },
  ]);

  await call(routes.deleteAccount, { params });
  expect(await machinesOf(shop)).toEqual([]);
  await expect(read(shop)).rejects.toMatchObject({ status: 404 });
});

describe('refusals', () => {
  const shop = aws('200000000002');

  test.each([
    ['INVALID_CREDENTIAL', { role_arn: 'reader' }],
    ['ROLE_ACCOUNT_MISMATCH', aws('200000000003').credential],
    ['EXTERNAL_ID_MISMATCH', { ...shop.credential, external_id: 'another' }],
    ['CREDENTIAL_ERROR', aws('200000000002', 'denied').credential],
  ])('a role with %s neither validates nor is added', async (code, credential) => {
    const body = { ...shop, credential };
    expect(await call(routes.validateRole, { body })).toMatchObject({
      success: false,
      error_code: code,
    });
    await expect(call(routes.addAccount, { body })).rejects.toMatchObject({ code });
  });

  test.each([
    ['INVALID_ACCOUNT_ID', aws('12')],
    ['INVALID_REGION', { ...shop, regions: ['uksouth'] }],
    ['DUPLICATE_ACCOUNT', aws('111122223333')],
  ])('%s', async (code, body) => {
    await expect(call(routes.addAccount, { body })).rejects.toMatchObject({ code });
  });

  test('only a working, onboarded account syncs, and only a parent has members', async () => {
    const [[broken], [waiting]] = [
      await find({ 'credential.verification_status': ['FAIL'] }),
      await find({ is_onboarded: false }),
    ];
    await expect(act('SYNC_INVENTORY', broken)).rejects.toMatchObject({ code: 'CREDENTIAL_ERROR' });
    await expect(act('SYNC_INVENTORY', waiting)).rejects.toMatchObject({
      code: 'ACCOUNT_NOT_ONBOARDED',
    });
    await expect(act('FETCH_CHILD_ACCOUNTS', waiting)).rejects.toMatchObject({
      code: 'NOT_A_PARENT_ACCOUNT',
    });
    const body = { account_ids: [broken], parent_account_id: aws('111122223333') };
    await expect(call(routes.onboardAccounts, { body })).rejects.toMatchObject({
      code: 'NOT_A_MEMBER_ACCOUNT',
    });
    await expect(call(routes.deleteAccounts, { body: [broken, shop] })).rejects.toMatchObject({
      status: 404,
    });
    expect(await read(broken)).toEqual(broken);
  });
});

test('members are discovered, onboarded, and outlive their parent', async () => {
  const parent = {
    cloud_provider: 'GCP',
    cloud_provider_account_id: '900100',
    name: 'Organisation',
    regions: ['us-east1'],
    credential: { service_account: 'reader@example.iam.gserviceaccount.com' },
  };
  const family = () => find({ parent_account_id: ['900100'] });
  await call(routes.addAccount, {
    body: { ...parent, account_type: 'MANAGEMENT', is_onboarded: false },
  });
  await act('FETCH_CHILD_ACCOUNTS', parent);
  expect(await family()).toMatchObject([{ account_discovery_status: 'IN_PROGRESS' }]);
  await server.restart();
  await server.pass(DISCOVERY_MS);
  expect(await read(parent)).toMatchObject({
    account_discovery_status: 'COMPLETED',
    new_accounts_discovered: true,
  });

  const [kept, dropped, unchosen] = (await family()).filter(
    ({ account_type }) => account_type === 'MEMBER',
  );
  await call(routes.onboardAccounts, {
    body: { account_ids: [kept, dropped], parent_account_id: parent },
  });
  expect((await family()).filter(({ is_onboarded }) => is_onboarded)).toHaveLength(3);
  expect([await machinesOf(parent), await machinesOf(unchosen)]).toEqual([[], []]);
  expect(await machinesOf(kept)).not.toHaveLength(0);

  expect(
    (await call(routes.deleteAccounts, { body: { account_ids: [parent, dropped] } })).count,
  ).toBe(2);
  expect(await find({ id: [kept.id, dropped.id, unchosen.id] })).toMatchObject([
    { id: kept.id, account_type: 'STANDALONE', parent_id: null },
  ]);
});

test('facets count what a search finds', async () => {
  const { results } = await call(routes.facetAccounts, {
    body: { terms: { fields: ['is_onboarded', 'cloud_provider'] } },
  });
  for (const { field, values } of results) {
    for (const { id, total } of values) expect(await find({ [field]: [id] })).toHaveLength(total);
  }
  expect(results[0].values).toHaveLength(2);
});

describe('import', () => {
  const upload = (provider, content) =>
    call(routes.importAccounts, { params: { provider }, body: new Blob([content]) });
  const header = 'account_id,name,regions,role_arn,environment,owner_email\n';
  const line = (id, role = 'reader') => `${id},Shop,eu-west-1,arn:aws:iam::${id}:role/${role}`;

  test.each(PROVIDERS)(
    "%s's template imports as it is, and its scripts download",
    async (provider) => {
      await upload(
        provider,
        await call(downloadProviderFile, { params: { provider, name: 'accounts.csv' } }),
      );
      const criteria = { name: ['Web shop'], cloud_provider: [provider] };
      expect(await find(criteria)).toMatchObject([
        { status: 'IN_PROGRESS', owner_name: 'Platform team' },
      ]);
      await server.pass(VERIFY_MS);
      expect(
        await machinesOf((await find({ ...criteria, status: ['SUCCESS'] }))[0]),
      ).not.toHaveLength(0);

      const details = await call(getProvider, { params: { provider } });
      for (const url of [
        details.onboarding_shell_script_url,
        details.multi_account_onboarding_python_script_url,
      ]) {
        expect(await (await server.send('GET', new URL(url).pathname)).text()).toContain(
          'simulated',
        );
      }
    },
  );

  test('a role that the provider refuses is imported as failed', async () => {
    await upload('aws', header + line('300000000001', 'denied'));
    await server.pass(VERIFY_MS);
    expect((await read(aws('300000000001'))).credential).toMatchObject({
      verification_status: 'FAIL',
      verification_code: 'CREDENTIAL_ERROR',
    });
  });

  test.each([
    [line('300000000002'), /column 1 .* already onboarded/],
    [line('3.00E+11'), /column 1 .* not an account id/],
    [line('300000000003').replace('eu-west-1', 'moon-1'), /column 3 .* no region moon-1/],
    [line('300000000003').replace(':role', ''), /column 4 .* A role is/],
    [`${line('300000000003')},live`, /column 5 .* not one of PROD/],
    [`${line('300000000003')},dev,nobody`, /column 6 .* not an email/],
  ])('%s is refused with the whole file', async (bad, message) => {
    await expect(upload('AWS', `${header}${line('300000000002')}\n${bad}`)).rejects.toThrow(
      message,
    );
    expect(await find({ cloud_provider_account_id: ['300000000002'] })).toEqual([]);
  });
});

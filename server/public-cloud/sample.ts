import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import type { NewAccount } from '../../api/public-cloud/accounts';
import type { Provider } from '../../api/public-cloud/providers';
import type { SampleContext } from '../kit/sample';
import { cloudAccounts, newAccount, type StoredAccount } from './accounts';
import { discoverMembers, memberOf } from './discovery';
import { credentialFor } from './provider-files';
import { verifyAndSync } from './sync';

/** The accounts and regions are those that the sample's machines already run in. */
const REGIONS = {
  AWS: ['eu-west-1', 'us-east-2'],
  AZURE: ['westeurope', 'uksouth'],
  GCP: ['europe-west4', 'us-central1'],
};

export async function addSampleAccounts({
  org,
  organisation: { domain },
  now,
}: SampleContext): Promise<void> {
  const author = { orgKey: org.orgKey, name: `admin@${domain}`, now: now - 60 * DAY };
  const owner = { owner_name: 'Platform team', owner_email: `platform@${domain}` };
  const synced = now - 5 * HOUR;

  await org.transact((records) => {
    const draft = (
      cloud_provider: Provider,
      id: string,
      name: string,
      rest: Partial<NewAccount> = {},
    ): StoredAccount =>
      newAccount(
        records,
        {
          ...owner,
          cloud_provider,
          cloud_provider_account_id: id,
          name,
          regions: REGIONS[cloud_provider],
          credential: credentialFor(cloud_provider, id),
          is_onboarded: false,
          ...rest,
        },
        author,
      );
    const parent = draft('AWS', '111122223333', 'Web production', { account_type: 'MANAGEMENT' });
    const drafts: StoredAccount[] = [
      parent,
      { ...memberOf(parent, '444455556666', 'Web staging'), environment: 'STAGING' },
      draft('AWS', '123456789012', 'Old marketing site', {
        environment: 'DEV',
        credential: { role_arn: 'arn:aws:iam::123456789012:role/denied' },
      }),
      draft('AZURE', '00000000-0000-4000-a000-00000000a001', 'Databases'),
      draft('GCP', 'example-build', 'Build farm', { environment: 'DEV' }),
      draft('GCP', 'example-data', 'Data pipelines'),
    ];
    // They are verified before they are onboarded, which leaves the sample's machines as they are.
    for (const account of verifyAndSync(records, drafts, org.orgKey, synced)) {
      const last_sync_time = account.credential.verification_code ? null : toIso(synced);
      const onboarded = records.put(cloudAccounts, {
        ...account,
        is_onboarded: true,
        last_sync_time,
      });
      if (account.account_type === 'MANAGEMENT') discoverMembers(records, onboarded);
    }
  });
}

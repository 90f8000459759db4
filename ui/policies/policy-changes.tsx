import type { ReactElement } from 'react';
import type { PolicyChange } from '../../api/asset-groups/criteria';
import { devicesLink } from '../../machines/inventory/links';
import { TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { policyMessages } from './messages';

const { changes: words } = policyMessages;

/** A preview. Its links open beside it, so that a draft is not lost. */
export function PolicyChanges({ changes }: { changes: PolicyChange[] }): ReactElement {
  return (
    <RowsTable
      rows={changes}
      keyOf={({ current_policy, new_policy }) => `${current_policy.id}/${new_policy.id}`}
      empty={words.none}
      columns={{
        [words.from]: ({ current_policy }) => current_policy.name,
        [words.to]: ({ new_policy }) => <strong>{new_policy.name}</strong>,
        [words.devices]: ({ asset_count, asset_query }) => (
          <TextLink as="a" target="_blank" href={devicesLink({ query: asset_query })}>
            {words.count(asset_count)}
          </TextLink>
        ),
      }}
    />
  );
}

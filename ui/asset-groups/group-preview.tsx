import { Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { useEffect, type ReactElement } from 'react';
import {
  groupPreviewMachine,
  type DraftRule,
} from '../../machines/asset-groups/group-preview.machine';
import { Card } from '../kit/card';
import { Eyebrow } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { FailureState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { PolicyChanges } from '../policies/policy-changes';
import { groupMessages } from './messages';

const { preview: words, labels } = groupMessages;

export function GroupPreviewCard({
  groupId,
  query,
  policyId,
}: DraftRule & { groupId?: string }): ReactElement {
  const flow = useFlow(groupPreviewMachine, { groupId, rule: { query, policyId } });
  useEffect(
    () => flow.send({ type: 'rule.changed', rule: { query, policyId } }),
    [flow, query, policyId],
  );
  const state = useSelector(flow, (snapshot) => snapshot);
  const { preview, errors, failure } = state.context;

  return (
    <Card
      title={words.title}
      hint={words.hint}
      actions={
        state.hasTag('busy') && <Spinner size="extra-tiny" aria-label={kitMessages.loading} />
      }
    >
      {state.matches('invalid') && (
        <Notice tone="error">
          {words.invalid} {errors.join(' ')}
        </Notice>
      )}
      {state.matches('failed') && failure && (
        <FailureState failure={failure} retry={() => flow.send({ type: 'preview.retried' })} />
      )}
      {preview && (
        <>
          <Eyebrow>{words.changes}</Eyebrow>
          <PolicyChanges changes={preview.changes} />
        </>
      )}
      {preview?.matches && (
        <>
          <Eyebrow>{words.matches(preview.matches.num_found)}</Eyebrow>
          <RowsTable
            rows={preview.matches.results}
            keyOf={({ id }) => id}
            columns={{
              [labels.device]: ({ name }) => name,
              [labels.os]: ({ os_version }) => os_version,
              [labels.policy]: ({ policy_name }) => policy_name,
            }}
          />
        </>
      )}
    </Card>
  );
}

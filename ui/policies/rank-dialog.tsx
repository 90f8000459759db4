import type { ReactElement } from 'react';
import type { PolicySummary } from '../../api/policies/policies';
import { rankFormMachine, rankPreviewMachine } from '../../machines/policies/policy-admin.machine';
import { describeCause } from '../kit/failures';
import { Eyebrow, Muted, PlainList, Row, Spacer } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { adminMessages } from './admin-messages';
import { MoveButtons } from './move-buttons';
import { PolicyChanges } from './policy-changes';

const { ranking: words } = adminMessages;

export default function RankDialog({
  policies,
  close,
}: {
  policies: PolicySummary[];
  close: () => void;
}): ReactElement {
  const { values, change, failure, modal } = useOwnForm(
    rankFormMachine,
    { ids: policies.map(({ id }) => id) },
    { close, success: () => words.success },
  );
  const { ids } = values;
  return (
    <Modal {...modal} failure={undefined} title={words.button} confirmLabel={words.confirm}>
      <PlainList aria-label={words.order}>
        {ids.map((id, index) => {
          const name = policies.find((policy) => policy.id === id)?.name ?? '';
          return (
            <Row as="li" key={id} style={{ minHeight: 28 }}>
              <Muted>{index + 1}</Muted>
              {name}
              <Spacer />
              <MoveButtons
                name={name}
                items={ids}
                index={index}
                reorder={(order) => change({ ids: order })}
              />
            </Row>
          );
        })}
      </PlainList>
      <Eyebrow>{words.preview}</Eyebrow>
      <Preview key={ids.join()} ids={ids} />
      {failure && <Notice tone="error">{words.failed(describeCause(failure))}</Notice>}
    </Modal>
  );
}

function Preview({ ids }: { ids: number[] }): ReactElement {
  return (
    <div aria-live="polite" style={{ minHeight: 84 }}>
      <Loaded resource={useResource(rankPreviewMachine, ids)}>
        {({ preview }) => <PolicyChanges changes={preview} />}
      </Loaded>
    </div>
  );
}

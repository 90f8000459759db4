import type { ReactElement } from 'react';
import { blockAccess } from '../../api/device-control/access';
import type { Block } from '../../api/device-control/blocks';
import type { PolicySummary } from '../../api/policies/policies';
import {
  blockOf,
  blocksMachine,
  bulkBlockMachine,
} from '../../machines/device-control/blocks.machine';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { Card } from '../kit/card';
import { DialogButton } from '../kit/dialog-button';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { policyMessages } from '../policies/messages';
import { PolicyChecklist } from '../policies/policy-checklist';
import { PolicyLink } from '../policies/policy-link';
import { BLOCK_SWITCHES, BlockSwitch } from './block-switch';
import { usbMessages } from './messages';
import { UsbFrame } from './usb-frame';

const { blocking: words } = usbMessages;

export default function BlockingPage(): ReactElement {
  const list = useResource(policyListMachine, undefined);
  return (
    <UsbFrame>
      <Loaded resource={useResource(blocksMachine, undefined)}>
        {({ results: blocks }) => (
          <Card
            title={words.title}
            hint={words.hint}
            actions={
              <DialogButton
                requires={blockAccess}
                dialog={(close) => <BulkDialog blocks={blocks} close={close} />}
              >
                {words.bulk}
              </DialogButton>
            }
          >
            <Loaded resource={list}>
              {({ policies }) => <BlockTable policies={policies} blocks={blocks} />}
            </Loaded>
          </Card>
        )}
      </Loaded>
    </UsbFrame>
  );
}

function BlockTable({
  policies,
  blocks,
}: {
  policies: PolicySummary[];
  blocks: Block[];
}): ReactElement {
  const switches = BLOCK_SWITCHES.map(
    (name) =>
      [
        words.switches[name],
        (policy: PolicySummary) => (
          <BlockSwitch name={name} policy={policy} block={blockOf(blocks, policy.id)} />
        ),
      ] as const,
  );
  return (
    <RowsTable
      rows={policies}
      keyOf={({ id }) => id}
      columns={{
        [policyMessages.policy]: (policy) => <PolicyLink {...policy} />,
        [policyMessages.changes.devices]: ({ num_devices }) =>
          policyMessages.changes.count(num_devices),
        ...Object.fromEntries(switches),
      }}
    />
  );
}

function BulkDialog({ blocks, close }: { blocks: Block[]; close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    bulkBlockMachine,
    { policyIds: [] },
    { close, success: (_, { policyIds }) => words.bulkDone(policyIds.length) },
  );
  return (
    <Modal {...modal} title={words.bulk} confirmLabel={words.bulkConfirm}>
      <PolicyChecklist
        except={blocks.map(({ policy_id }) => Number(policy_id))}
        values={values.policyIds}
        change={(policyIds) => change({ policyIds })}
        problem={problemWith('policyIds')}
      />
      <Paragraph>{words.bulkEffect}</Paragraph>
    </Modal>
  );
}

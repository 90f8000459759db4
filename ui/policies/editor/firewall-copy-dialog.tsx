import type { ReactElement } from 'react';
import type { FirewallGroup } from '../../../api/policies/firewall';
import { policyListMachine } from '../../../machines/policies/policy-list.machine';
import { firewallCopyMachine } from '../../../machines/policies/rapid-configs.machine';
import { CheckboxField } from '../../kit/checkbox-field';
import { Paragraph } from '../../kit/layout';
import { Modal } from '../../kit/modal';
import { useOwnForm } from '../../kit/use-form';
import { useResource } from '../../kit/use-resource';
import { PolicyChecklist } from '../policy-checklist';
import { listPolicies } from '../rules/messages';
import { editorMessages } from './messages';

const { firewall: words } = editorMessages;

interface FirewallCopyDialogProps {
  policyId: number;
  groups: FirewallGroup[];
  close: () => void;
}

export default function FirewallCopyDialog({
  policyId,
  groups,
  close,
}: FirewallCopyDialogProps): ReactElement {
  const policies = useResource(policyListMachine, undefined).data?.policies ?? [];
  const say = (sentence: (names: string) => string, ids: number[]): string[] => {
    const names = policies.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    return names.length > 0 ? [sentence(listPolicies(names))] : [];
  };
  const { values, change, problemWith, modal } = useOwnForm(
    firewallCopyMachine,
    { groups, targetIds: [] },
    {
      close,
      success({ failed_policy_ids: failed }, { targetIds }) {
        const copied = targetIds.filter((id) => !failed.includes(id));
        return [...say(words.copied, copied), ...say(words.notCopied, failed)].join(' ');
      },
    },
  );
  return (
    <Modal {...modal} title={words.copy} confirmLabel={words.copy}>
      <CheckboxField
        label={words.copyGroups}
        choices={groups.map(({ ruleset_id, name }) => ({ value: ruleset_id, label: name }))}
        values={values.groups.map(({ ruleset_id }) => ruleset_id)}
        change={(ids) =>
          change({ groups: groups.filter(({ ruleset_id }) => ids.includes(ruleset_id)) })
        }
        problem={problemWith('groups')}
      />
      <PolicyChecklist
        except={[policyId]}
        values={values.targetIds}
        change={(targetIds) => change({ targetIds })}
        problem={problemWith('targetIds')}
      />
      <Paragraph>{words.copyEffect}</Paragraph>
    </Modal>
  );
}

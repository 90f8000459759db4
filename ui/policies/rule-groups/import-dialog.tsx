import type { ReactElement } from 'react';
import {
  importFormMachine,
  ruleGroupListMachine,
  type ImportValues,
} from '../../../machines/policies/rule-groups.machine';
import { CheckboxField } from '../../kit/checkbox-field';
import { Paragraph } from '../../kit/layout';
import { Modal } from '../../kit/modal';
import { Loaded } from '../../kit/states';
import { useOwnForm } from '../../kit/use-form';
import { useResource } from '../../kit/use-resource';
import { PolicyChecklist } from '../policy-checklist';
import { ruleGroupMessages } from './messages';

const { usage: words } = ruleGroupMessages;

interface ImportDialogProps {
  from: ImportValues['from'];
  /** The groups or the policies that are joined to it already. */
  except: number[];
  close: () => void;
}

interface ChecklistProps {
  except: number[];
  values: number[];
  change: (ids: number[]) => void;
  problem?: string;
}

export default function ImportDialog({ from, except, close }: ImportDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    importFormMachine,
    { from, ids: [] },
    { close, success: () => words.imported },
  );
  const Checklist = 'policyId' in from ? GroupChecklist : PolicyChecklist;
  return (
    <Modal
      {...modal}
      title={'policyId' in from ? words.import : words.add}
      confirmLabel={words.confirm}
    >
      <Checklist
        except={except}
        values={values.ids}
        change={(ids) => change({ ids })}
        problem={problemWith('ids')}
      />
    </Modal>
  );
}

function GroupChecklist({ except, ...field }: ChecklistProps): ReactElement {
  return (
    <Loaded resource={useResource(ruleGroupListMachine, undefined)}>
      {({ results }) => {
        const choices = results
          .filter(({ id }) => !except.includes(id))
          .map(({ id, name }) => ({ value: id, label: name }));
        if (choices.length === 0) return <Paragraph>{words.nothingLeft}</Paragraph>;
        return <CheckboxField {...field} label={ruleGroupMessages.title} choices={choices} />;
      }}
    </Loaded>
  );
}

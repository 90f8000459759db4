import type { ReactElement } from 'react';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { CheckboxField } from '../kit/checkbox-field';
import { Paragraph } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { policyMessages as words } from './messages';

interface PolicyChecklistProps {
  values: number[];
  change: (ids: number[]) => void;
  /** Policies that are not offered. */
  except?: number[];
  problem?: string;
}

export function PolicyChecklist({ except = [], ...field }: PolicyChecklistProps): ReactElement {
  return (
    <Loaded resource={useResource(policyListMachine, undefined)}>
      {({ policies }) => {
        const offered = policies.filter(({ id }) => !except.includes(id));
        if (offered.length === 0) return <Paragraph>{words.noOthers}</Paragraph>;
        return (
          <CheckboxField
            {...field}
            label={words.policies}
            choices={offered.map(({ id, name }) => ({ value: id, label: name }))}
          />
        );
      }}
    </Loaded>
  );
}

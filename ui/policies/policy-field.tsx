import type { ReactElement } from 'react';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { ChoiceField } from '../kit/choice-field';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { policyMessages as words } from './messages';

interface PolicyFieldProps<Other> {
  value: number | Other;
  choose: (value: number | Other) => void;
  /** Offered before the policies. */
  otherChoices?: { value: Other; label: string }[];
  hint?: string;
  problem?: string;
}

export function PolicyField<Other = never>({
  otherChoices = [],
  ...field
}: PolicyFieldProps<Other>): ReactElement {
  return (
    <Loaded resource={useResource(policyListMachine, undefined)}>
      {({ policies }) => (
        <ChoiceField<number | Other>
          {...field}
          label={words.policy}
          choices={[
            ...otherChoices,
            ...policies.map(({ id, name, position }) => ({
              value: id,
              label: words.choice(name, position),
            })),
          ]}
        />
      )}
    </Loaded>
  );
}

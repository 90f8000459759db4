import { Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { customerChoicesMachine } from '../../machines/mdr/customers.machine';
import { CheckboxField, FieldProblem } from '../kit/checkbox-field';
import { Muted, Row, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { orgPickerMessages as words } from './messages';

type ReachForm = Pick<
  Form<{ allOrgs: boolean; orgs: string[] }>,
  'values' | 'change' | 'problemWith'
>;

/** All managed customers, or those that are ticked. Ticks outlast a new search. */
export function CustomerPicker({ form }: { form: ReachForm }): ReactElement {
  const { values, change, problemWith } = form;
  const [typed, setTyped] = useState('');
  return (
    <Stack $gap={4}>
      <Field label={words.label}>
        <RadioGroup
          layout="horizontal"
          value={values.allOrgs ? 'all' : 'chosen'}
          onChange={(_, { value }) => change({ allOrgs: value === 'all' })}
        >
          <Radio value="all" label={words.all} />
          <Radio value="chosen" label={words.chosen} />
        </RadioGroup>
      </Field>
      {!values.allOrgs && (
        <>
          <Row>
            <Input
              type="search"
              size="small"
              aria-label={words.search}
              placeholder={words.search}
              value={typed}
              onChange={(_, { value }) => setTyped(value)}
              // Enter would submit the whole dialog.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
            <Muted>{words.count(values.orgs.length)}</Muted>
          </Row>
          <Matches key={typed} typed={typed} form={form} />
          {problemWith('orgs') && <FieldProblem>{words.required}</FieldProblem>}
        </>
      )}
    </Stack>
  );
}

function Matches({
  typed,
  form: { values, change },
}: {
  typed: string;
  form: ReachForm;
}): ReactElement {
  return (
    <Loaded resource={useResource(customerChoicesMachine, typed)}>
      {({ results, num_found }) => (
        <>
          <CheckboxField
            label={num_found > 0 ? words.matches : words.noMatch}
            choices={results.map(({ org_key, name }) => ({ value: org_key, label: name }))}
            values={values.orgs}
            change={(orgs) => change({ orgs })}
          />
          {num_found > results.length && <Muted>{words.more(results.length, num_found)}</Muted>}
        </>
      )}
    </Loaded>
  );
}

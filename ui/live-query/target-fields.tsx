import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { FilterRequest } from '../../api/live-query/runs';
import { groupListMachine } from '../../machines/asset-groups/group-search.machine';
import { filterOf, type QueryValues } from '../../machines/live-query/query-values';
import { targetsMachine } from '../../machines/live-query/reference.machine';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { CheckboxField, FieldProblem, toggled } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { formatNumber, revealControls } from '../kit/format';
import { Muted, Stack } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { DevicePicker } from '../live-response/device-picker';
import { queryMessages } from './messages';

const { panel: words, labels, systems } = queryMessages;

const LEFT_OUT = ['incompatibleSensor', 'incompatibleStatus', 'inactive'] as const;

export function TargetFields(form: Form<QueryValues>): ReactElement {
  const { values, change, problemWith } = form;
  const filter = filterOf(values);
  return (
    <>
      <ChoiceField
        label={words.target}
        choices={choicesOf(words.targets)}
        value={values.target}
        choose={(target) => change({ target })}
      />
      {values.target === 'devices' && <ChosenDevices {...form} />}
      {values.target === 'policies' && <ChosenPolicies {...form} />}
      {values.target === 'groups' && <ChosenGroups {...form} />}
      <CheckboxField
        label={labels.system}
        choices={choicesOf(systems)}
        values={values.systems}
        problem={problemWith('systems')}
        change={(chosen) => change({ systems: chosen })}
      />
      {filter && <Reach key={JSON.stringify(filter)} filter={filter} target={values.target} />}
    </>
  );
}

function ChosenDevices({
  values: { deviceIds },
  change,
  problemWith,
}: Form<QueryValues>): ReactElement {
  const problem = problemWith('deviceIds');
  return (
    <Stack $gap={4}>
      <DevicePicker height={130}>
        {({ deviceId, name }) => (
          <Checkbox
            label={revealControls(name)}
            checked={deviceIds.includes(deviceId)}
            onChange={() => change({ deviceIds: toggled(deviceIds, deviceId) })}
          />
        )}
      </DevicePicker>
      {problem ? (
        <FieldProblem>{problem}</FieldProblem>
      ) : (
        <Muted>{words.chosen(deviceIds.length)}</Muted>
      )}
    </Stack>
  );
}

function ChosenPolicies({ values, change, problemWith }: Form<QueryValues>): ReactElement {
  return (
    <Loaded resource={useResource(policyListMachine, undefined)}>
      {({ policies }) => (
        <CheckboxField
          label={words.chosen(values.policyIds.length)}
          choices={policies.map(({ id, name }) => ({ value: id, label: name }))}
          values={values.policyIds}
          problem={problemWith('policyIds')}
          change={(policyIds) => change({ policyIds })}
        />
      )}
    </Loaded>
  );
}

function ChosenGroups({ values, change, problemWith }: Form<QueryValues>): ReactElement {
  return (
    <Loaded resource={useResource(groupListMachine, undefined)}>
      {({ results }) => (
        <CheckboxField
          label={words.chosen(values.groupIds.length)}
          choices={results.map(({ id, name }) => ({ value: id, label: name }))}
          values={values.groupIds}
          problem={problemWith('groupIds')}
          change={(groupIds) => change({ groupIds })}
        />
      )}
    </Loaded>
  );
}

function Reach({
  filter,
  target,
}: { filter: FilterRequest } & Pick<QueryValues, 'target'>): ReactElement {
  return (
    <Loaded resource={useResource(targetsMachine, filter)}>
      {(targets) => {
        const leftOut = LEFT_OUT.filter((group) => targets[group].count > 0);
        const nobody = leftOut.length > 0 ? words.noActiveDevices : words.noDevices[target];
        return (
          <Notice tone={targets.valid.count > 0 ? 'info' : 'warning'}>
            {targets.valid.count > 0 ? words.reaches(targets.valid.count) : nobody}
            {leftOut.map((group) => (
              <div key={group} title={revealControls(targets[group].names.join(', '))}>
                {words.leavesOut(formatNumber(targets[group].count), words.leftOut[group])}
              </div>
            ))}
          </Notice>
        );
      }}
    </Loaded>
  );
}

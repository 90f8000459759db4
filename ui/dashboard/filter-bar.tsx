import { Button, Checkbox, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { summarisePolicies } from '../../api/policies/policies';
import {
  ALERT_SEVERITIES,
  WINDOWS,
  type DashboardFilter,
} from '../../machines/dashboard/dashboard-filter';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { useCan } from '../kit/access';
import { revealControls } from '../kit/format';
import { Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { useResource } from '../kit/use-resource';
import { dashboardMessages } from './messages';

const { filters: words } = dashboardMessages;

interface FilterProps {
  filter: DashboardFilter;
  change: (filter: Partial<DashboardFilter>) => void;
}

/** Without `reset`, the filter is the standard one. */
export function FilterBar({
  filter,
  change,
  reset,
}: FilterProps & { reset?: () => void }): ReactElement {
  const seesPolicies = useCan(summarisePolicies.access);
  return (
    <Row role="group" aria-label={words.label} $wrap style={{ flex: 'none' }}>
      <Select
        aria-label={kitMessages.time.label}
        value={filter.window}
        onChange={({ target }) => change({ window: WINDOWS[target.selectedIndex] })}
      >
        {WINDOWS.map((window) => (
          <option key={window} value={window}>
            {kitMessages.time.windows.get(window)}
          </option>
        ))}
      </Select>
      <Select
        aria-label={words.severity}
        value={filter.minimumSeverity}
        onChange={(_, { value }) => change({ minimumSeverity: Number(value) })}
      >
        {ALERT_SEVERITIES.map((severity) => (
          <option key={severity} value={severity}>
            {words.atLeast(severity)}
          </option>
        ))}
      </Select>
      {seesPolicies && <PolicySelect filter={filter} change={change} />}
      <Checkbox
        label={words.closed}
        checked={filter.includesClosed}
        onChange={() => change({ includesClosed: !filter.includesClosed })}
      />
      <Checkbox
        label={words.grouped}
        checked={filter.isGrouped}
        onChange={() => change({ isGrouped: !filter.isGrouped })}
      />
      {reset && (
        <Button appearance="subtle" onClick={reset}>
          {words.reset}
        </Button>
      )}
    </Row>
  );
}

function PolicySelect({ filter: { policyId }, change }: FilterProps): ReactElement {
  const policies = useResource(policyListMachine, undefined).data?.policies ?? [];
  const isKnown = policyId === '' || policies.some(({ id }) => String(id) === policyId);
  return (
    <Select
      aria-label={words.policy}
      value={policyId}
      style={{ width: 180 }}
      onChange={(_, { value }) => change({ policyId: value })}
    >
      <option value="">{words.anyPolicy}</option>
      {!isKnown && <option value={policyId}>{words.otherPolicy(policyId)}</option>}
      {policies.map(({ id, name }) => (
        <option key={id} value={id}>
          {revealControls(name)}
        </option>
      ))}
    </Select>
  );
}

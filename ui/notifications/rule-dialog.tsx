import { Checkbox } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { keyListMachine } from '../../machines/connectors/api-keys.machine';
import { ruleFormMachine, type RuleValues } from '../../machines/notifications/rules.machine';
import { watchlistListMachine } from '../../machines/watchlists/watchlists.machine';
import { CheckboxField } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm, type Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { describeSeverity } from '../kit/values';
import { notificationMessages } from './messages';

const { rules: words, labels, triggers, policyActions } = notificationMessages;

const SEVERITIES = Array.from({ length: 10 }, (_, index) => ({
  value: index + 1,
  label: describeSeverity(index + 1),
}));

export function RuleDialog({
  values: initial,
  close,
}: {
  values: RuleValues;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(ruleFormMachine, initial, { close, success: () => words.saved });
  const { values, change, problemWith, modal } = form;
  return (
    <Modal {...modal} title={values.id ? words.editTitle : words.add} confirmLabel={words.save}>
      <TextField label={labels.name} {...textOf(form, 'name')} />
      <FieldPair>
        <ChoiceField
          label={labels.trigger}
          choices={choicesOf(triggers)}
          value={values.trigger}
          choose={(trigger) => change({ trigger })}
        />
        <ChoiceField
          label={labels.severity}
          choices={SEVERITIES}
          value={values.minimum_severity}
          choose={(minimum_severity) => change({ minimum_severity })}
        />
      </FieldPair>
      {values.trigger === 'WATCHLIST' && <WatchlistField {...form} />}
      {values.trigger === 'POLICY_ACTION' && (
        <CheckboxField
          label={labels.policyActions}
          problem={problemWith('policy_actions')}
          choices={choicesOf(policyActions)}
          values={values.policy_actions}
          change={(policy_actions) => change({ policy_actions })}
        />
      )}
      <TextField label={labels.emails} hint={words.emailHint} {...textOf(form, 'emails')} />
      <ConnectorField {...form} />
      <Checkbox
        label={words.inApp}
        checked={values.in_app}
        onChange={(_, { checked }) => change({ in_app: checked === true })}
      />
    </Modal>
  );
}

function WatchlistField({ values, change, problemWith }: Form<RuleValues>): ReactElement {
  return (
    <Loaded resource={useResource(watchlistListMachine, undefined)}>
      {({ results }) => (
        <CheckboxField
          label={labels.watchlists}
          problem={problemWith('watchlist_ids')}
          choices={results.map(({ id, name }) => ({ value: id, label: name }))}
          values={values.watchlist_ids}
          change={(watchlist_ids) => change({ watchlist_ids })}
        />
      )}
    </Loaded>
  );
}

function ConnectorField({ values, change, problemWith }: Form<RuleValues>): ReactNode {
  const keys = useResource(keyListMachine, undefined).data?.entries ?? [];
  const choices = keys
    .filter(({ connectorType }) => connectorType === 'SIM')
    .map(({ connectorId, name }) => ({ value: connectorId, label: name }));
  return (
    choices.length > 0 && (
      <CheckboxField
        label={labels.connectors}
        problem={problemWith('connector_ids')}
        choices={choices}
        values={values.connector_ids}
        change={(connector_ids) => change({ connector_ids })}
      />
    )
  );
}

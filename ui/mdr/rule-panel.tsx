import { lazy, type ReactElement } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { Conditions, RuleHits, SuppressionRule } from '../../api/mdr/suppressions';
import { namedCustomersMachine } from '../../machines/mdr/customers.machine';
import { queueLink } from '../../machines/mdr/pages';
import { TESTED_FIELDS, valuesOfRule } from '../../machines/mdr/rule-values';
import { deletingRule, ruleMachine } from '../../machines/mdr/rules.machine';
import { LinkButton } from '../kit/buttons';
import { describeActor } from '../kit/describe-actor';
import { Details, type Detail } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatNumber, revealControls } from '../kit/format';
import { Heading, Paragraph, Row, Spacer } from '../kit/layout';
import { PanelBody, PanelFooter, PanelHeader } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { RuleStatusBadge } from './badges';
import { orgPickerMessages } from './messages';
import { ruleMessages } from './rule-messages';
import { RuleStatusButton } from './rule-status-button';

const RuleDialog = lazy(() => import('./rule-dialog'));

const { panel: words, labels, deletion, never } = ruleMessages;

interface RuleDetailsProps {
  id: string;
  hits: RuleHits | undefined;
  close: () => void;
}

export function RuleDetails({ id, hits, close }: RuleDetailsProps): ReactElement {
  return (
    <Loaded resource={useResource(ruleMachine, { rule_id: id })}>
      {(rule) => (
        <>
          <PanelHeader $gap={8}>
            <Heading>{rule.name}</Heading>
            <Row $wrap $gap={6}>
              <RuleStatusBadge status={rule.status} />
              <Spacer />
              <LinkButton
                size="small"
                to={queueLink({ criteria: { mdr_workflow_changed_by_rule_id: [id] } })}
              >
                {words.suppressed}
              </LinkButton>
              <LinkButton
                size="small"
                to={queueLink({ criteria: rule.criteria, exclusions: rule.exclusions })}
              >
                {words.matching}
              </LinkButton>
            </Row>
          </PanelHeader>
          <RuleBody rule={rule} hits={hits} />
          <PanelFooter>
            <ConfirmButton
              requires={changesManaged}
              question={() => ({
                title: deletion.title(rule.name),
                confirmLabel: deletion.confirm,
                change: deletingRule(id),
                success: deletion.done,
                confirmed: close,
                children: deletion.detail,
              })}
            >
              {deletion.action}
            </ConfirmButton>
            <Spacer />
            <RuleStatusButton
              status={rule.status === 'ACTIVE' ? 'DISABLED' : 'ACTIVE'}
              target={() => ({ filters: { criteria: { id: [id] } }, count: 1 })}
            />
            <DialogButton
              requires={changesManaged}
              dialog={(done) => <RuleDialog values={valuesOfRule(rule)} close={done} />}
            >
              {ruleMessages.form.edit}
            </DialogButton>
          </PanelFooter>
        </>
      )}
    </Loaded>
  );
}

function RuleBody({
  rule,
  hits,
}: {
  rule: SuppressionRule;
  hits: RuleHits | undefined;
}): ReactElement {
  const everywhere = rule.criteria.org_key
    ? []
    : [{ label: labels.customers, value: orgPickerMessages.all }];
  return (
    <PanelBody label={words.label}>
      {rule.description && <Paragraph>{rule.description}</Paragraph>}
      <Details
        title={words.matches}
        details={[...conditionDetails(rule.criteria), ...everywhere]}
      />
      <Details title={words.unless} details={conditionDetails(rule.exclusions)} />
      <Details
        title={words.hits}
        details={[
          { label: labels.weekHits, value: hits && formatNumber(hits.sevenDaysHitCount) },
          { label: labels.allHits, value: hits && formatNumber(hits.totalHitCount) },
          timeDetail(labels.lastHit, rule.last_hit_time),
        ]}
      />
      <Details
        title={words.about}
        details={[
          { label: labels.duration, value: ruleMessages.durations[rule.duration_category] },
          timeDetail(labels.expires, rule.expire_time),
          timeDetail(labels.created, rule.create_time),
          { label: labels.createdBy, value: describeActor(rule.created_by) },
          timeDetail(labels.updated, rule.update_time),
          { label: labels.updatedBy, value: describeActor(rule.updated_by) },
        ]}
      />
    </PanelBody>
  );
}

function timeDetail(label: string, time: string | null): Detail {
  return { label, value: time ?? never, shown: time ? <Time value={time} /> : undefined };
}

function conditionDetails(conditions: Conditions): Detail[] {
  const keys = conditions.org_key;
  return [
    ...TESTED_FIELDS.map((field) => ({
      label: ruleMessages.fields[field],
      value: conditions[field]?.join('\n'),
      shown: conditions[field]?.map((value) => <div key={value}>{revealControls(value)}</div>),
    })),
    {
      label: labels.customers,
      value: keys?.join(', '),
      shown: keys && <CustomerNames key={keys.join()} keys={keys} />,
    },
  ];
}

/** A customer that has left is known only by its key. */
function CustomerNames({ keys }: { keys: string[] }): string {
  const known = useResource(namedCustomersMachine, keys).data?.results;
  return keys.map((key) => known?.find(({ org_key }) => org_key === key)?.name ?? key).join(', ');
}

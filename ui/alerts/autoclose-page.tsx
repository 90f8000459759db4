import { CheckmarkCircle24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AutocloseRule } from '../../api/alerts/threats';
import { alertsPage, alertsWith } from '../../machines/alerts/alerts-page';
import { autocloseRulesMachine } from '../../machines/alerts/threat.machine';
import { LinkButton } from '../kit/buttons';
import { formatNumber, revealControls } from '../kit/format';
import { Muted, Stack, Surface, TextLink, VisuallyHidden } from '../kit/layout';
import { Page } from '../kit/page';
import { SimpleTable } from '../kit/simple-table';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { RemoveRuleButton } from './autoclose';
import { alertMessages } from './messages';
import { panelMessages } from './panel-messages';

const { autoclose: words, history } = panelMessages;
const { labels, closureReasons } = alertMessages;

export default function AutoclosePage(): ReactElement {
  return (
    <Page
      title={alertMessages.autocloseRules}
      subtitle={words.subtitle}
      actions={<LinkButton to={alertsPage.path}>{words.toAlerts}</LinkButton>}
    >
      <Loaded resource={useResource(autocloseRulesMachine, {})}>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState
              icon={<CheckmarkCircle24Regular />}
              title={words.emptyTitle}
              detail={words.emptyDetail}
            />
          ) : (
            <Surface style={{ padding: 8 }}>
              <SimpleTable>
                <thead>
                  <tr>
                    <th scope="col">{labels.threat}</th>
                    <th scope="col">{labels.closed}</th>
                    <th scope="col">{words.closedSoFar}</th>
                    <th scope="col">{words.addedBy}</th>
                    <th scope="col">
                      <VisuallyHidden>{words.actions}</VisuallyHidden>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {results.map((rule) => (
                    <RuleRow key={rule.id} rule={rule} />
                  ))}
                </tbody>
              </SimpleTable>
            </Surface>
          )
        }
      </Loaded>
    </Page>
  );
}

function RuleRow({ rule }: { rule: AutocloseRule }): ReactElement {
  return (
    <tr>
      <td>
        <Stack $gap={0}>
          <TextLink href={alertsWith({ threat_id: [rule.threat_id] })}>
            {revealControls(rule.reason ?? rule.threat_id)}
          </TextLink>
          <Muted>{rule.comment}</Muted>
        </Stack>
      </td>
      <td>{closureReasons[rule.closure_reason]}</td>
      <td>
        <TextLink href={alertsWith({ workflow_changed_by_autoclose_rule_id: [rule.id] })}>
          {formatNumber(rule.closed_count)}
        </TextLink>
      </td>
      <td>
        <Stack $gap={0}>
          <Time value={rule.change_timestamp} />
          <Muted>{history.by(rule.changed_by)}</Muted>
        </Stack>
      </td>
      <td data-number>
        <RemoveRuleButton threatId={rule.threat_id} />
      </td>
    </tr>
  );
}

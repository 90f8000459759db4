import { CheckmarkCircle24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AutocloseRule } from '../../api/alerts/threats';
import { alertsPage, alertsWith } from '../../machines/alerts/alerts-page';
import { autocloseRulesMachine } from '../../machines/alerts/threat.machine';
import { formatNumber, revealControls } from '../kit/format';
import { Muted, Stack, Surface, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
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
      parent={{ title: alertMessages.title, path: alertsPage.path }}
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
            <RuleTable rules={results} />
          )
        }
      </Loaded>
    </Page>
  );
}

function RuleTable({ rules }: { rules: AutocloseRule[] }): ReactElement {
  return (
    <Surface style={{ padding: '4px 12px' }}>
      <RowsTable
        rows={rules}
        keyOf={({ id }) => id}
        columns={{
          [labels.threat]: ({ threat_id, reason = threat_id, comment }) => (
            <Stack $gap={0}>
              <TextLink href={alertsWith({ threat_id: [threat_id] })}>
                {revealControls(reason)}
              </TextLink>
              <Muted>{comment}</Muted>
            </Stack>
          ),
          [labels.closed]: ({ closure_reason }) => closureReasons[closure_reason],
          [words.closedSoFar]: ({ id, closed_count }) => (
            <TextLink href={alertsWith({ workflow_changed_by_autoclose_rule_id: [id] })}>
              {formatNumber(closed_count)}
            </TextLink>
          ),
          [words.addedBy]: ({ change_timestamp, changed_by }) => (
            <Stack $gap={0}>
              <Time value={change_timestamp} />
              <Muted>{history.by(changed_by)}</Muted>
            </Stack>
          ),
        }}
        actions={({ threat_id }) => <RemoveRuleButton threatId={threat_id} />}
      />
    </Surface>
  );
}

import type { ReactElement } from 'react';
import {
  deleteNotificationRule,
  updateNotificationRule,
  type NotificationRule,
} from '../../api/notifications/rules';
import {
  ruleDeletion,
  ruleListMachine,
  ruleSwitch,
} from '../../machines/notifications/rules.machine';
import { Card } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Paragraph, Row } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { describeRecipients, describeTrigger, notificationMessages } from './messages';
import { NotificationsFrame } from './notifications-frame';
import { RuleDialog } from './rule-dialog';

const { rules: words, labels, tabs } = notificationMessages;

export default function RulesPage(): ReactElement {
  return (
    <NotificationsFrame>
      <Card title={tabs.rules} hint={words.hint}>
        <Loaded resource={useResource(ruleListMachine, undefined)}>
          {({ results }) => (
            <RowsTable
              rows={results}
              keyOf={({ id }) => id}
              empty={words.none}
              columns={{
                [labels.name]: ({ name }) => <Reported value={name} />,
                [labels.trigger]: describeTrigger,
                [labels.recipients]: describeRecipients,
                [labels.enabled]: (rule) => (
                  <ChangeSwitch
                    hidesLabel
                    label={words.enable(rule.name)}
                    isOn={rule.enabled}
                    requires={updateNotificationRule.access}
                    change={(isOn) => ruleSwitch(rule, isOn)}
                  />
                ),
              }}
              actions={(rule) => <Actions rule={rule} />}
            />
          )}
        </Loaded>
      </Card>
    </NotificationsFrame>
  );
}

function Actions({ rule }: { rule: NotificationRule }): ReactElement {
  return (
    <Row>
      <DialogButton
        requires={updateNotificationRule.access}
        size="small"
        dialog={(close) => (
          <RuleDialog values={{ ...rule, emails: rule.emails.join(', ') }} close={close} />
        )}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={deleteNotificationRule.access}
        size="small"
        question={() => ({
          title: words.removeTitle(rule.name),
          confirmLabel: words.removeConfirm,
          change: ruleDeletion(rule.id),
          success: words.removed,
          children: <Paragraph>{words.removeDetail}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </Row>
  );
}

import { Checkbox } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FirewallGroup, FirewallRule } from '../../../api/policies/firewall';
import { newFirewallGroup, newFirewallRule, replaced } from '../../../machines/policies/draft';
import { checkFirewallName, checkFirewallRule } from '../../../machines/policies/draft-problems';
import { ChoiceField, choicesOf } from '../../kit/choice-field';
import { HAIRLINE, Muted, Row, Stack, Surface } from '../../kit/layout';
import { TextField } from '../../kit/text-field';
import { adminMessages } from '../admin-messages';
import { MoveButtons } from '../move-buttons';
import { AddButton, ItemFields, RemoveButton } from './controls';
import { editorMessages } from './messages';
import type { SectionMode } from './section';

const { firewall: words } = editorMessages;
const { labels } = words;

const GroupFrame = styled(Surface)`
  display: grid;
  gap: 12px;
  padding: 8px 12px 12px;
`;

const RuleFrame = styled(Stack)`
  padding-top: 8px;
  border-top: ${HAIRLINE};
`;

interface FirewallEditorProps extends SectionMode {
  groups: FirewallGroup[];
  change: (groups: FirewallGroup[]) => void;
}

export function FirewallEditor({ groups, change, say }: FirewallEditorProps): ReactElement {
  return (
    <>
      <Muted>{words.fieldHint}</Muted>
      {groups.map((group, index) => {
        const alter = (changes: Partial<FirewallGroup>): void =>
          change(replaced(groups, group, { ...group, ...changes }));
        const { rules } = group;
        const name = group.name || words.unnamed;
        return (
          <GroupFrame key={group.ruleset_id} role="group" aria-label={name}>
            <ItemFields $columns="1fr 2fr">
              <TextField
                label={words.groupName}
                value={group.name}
                change={(typed) => alter({ name: typed })}
                problem={say(checkFirewallName(group.name))}
              />
              <TextField
                label={adminMessages.labels.description}
                value={group.description}
                change={(description) => alter({ description })}
              />
              <Row $gap={0}>
                <MoveButtons name={name} items={groups} index={index} reorder={change} />
                <RemoveButton
                  label={words.removeGroup}
                  remove={() => change(replaced(groups, group))}
                />
              </Row>
            </ItemFields>
            {rules.map((rule, place) => (
              <RuleFrame
                key={rule.rule_access_check_guid}
                $gap={4}
                role="group"
                aria-label={editorMessages.ruleNumber(place + 1)}
              >
                <RuleFields
                  rule={rule}
                  say={say}
                  change={(changes) =>
                    alter({ rules: replaced(rules, rule, { ...rule, ...changes }) })
                  }
                >
                  <MoveButtons
                    name={rule.name || words.unnamed}
                    items={rules}
                    index={place}
                    reorder={(order) => alter({ rules: order })}
                  />
                  <RemoveButton remove={() => alter({ rules: replaced(rules, rule) })} />
                </RuleFields>
              </RuleFrame>
            ))}
            <AddButton add={() => alter({ rules: [...rules, newFirewallRule(groups)] })}>
              {editorMessages.addRule}
            </AddButton>
          </GroupFrame>
        );
      })}
      <AddButton add={() => change([...groups, newFirewallGroup(groups)])}>
        {words.addGroup}
      </AddButton>
    </>
  );
}

interface RuleFieldsProps extends Pick<SectionMode, 'say'> {
  rule: FirewallRule;
  change: (changes: Partial<FirewallRule>) => void;
  /** Its buttons. */
  children: ReactNode;
}

type TextName =
  'name' | 'application_path' | `${'local' | 'remote'}_${'ip_address' | 'port_ranges'}`;

function RuleFields({ rule, change, say, children }: RuleFieldsProps): ReactElement {
  const problems = checkFirewallRule(rule);
  const text = (name: TextName): ReactElement => (
    <TextField
      label={labels[name]}
      value={rule[name]}
      change={(typed) => change({ [name]: typed })}
      problem={say(problems[name])}
    />
  );
  const tick = (name: 'enabled' | 'test_mode'): ReactElement => (
    <Checkbox
      label={labels[name]}
      checked={rule[name]}
      onChange={(_, { checked }) => change({ [name]: checked === true })}
    />
  );
  return (
    <>
      <ItemFields $columns="1fr 150px 120px 80px">
        {text('name')}
        <ChoiceField
          label={labels.action}
          choices={choicesOf(words.actions)}
          value={rule.action}
          choose={(action) => change({ action })}
        />
        <ChoiceField
          label={labels.direction}
          choices={choicesOf(words.directions)}
          value={rule.direction}
          choose={(direction) => change({ direction })}
        />
        <ChoiceField
          label={labels.protocol}
          choices={choicesOf(words.protocols)}
          value={rule.protocol}
          choose={(protocol) => change({ protocol })}
        />
        <Row $gap={0}>
          {tick('enabled')}
          {tick('test_mode')}
        </Row>
      </ItemFields>
      <ItemFields $columns="3fr 3fr 2fr 3fr 2fr">
        {text('application_path')}
        {text('remote_ip_address')}
        {text('remote_port_ranges')}
        {text('local_ip_address')}
        {text('local_port_ranges')}
        <Row $gap={0}>{children}</Row>
      </ItemFields>
    </>
  );
}

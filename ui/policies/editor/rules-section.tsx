import { lazy, type ReactElement } from 'react';
import { copyRules, type Rule } from '../../../api/policies/rules';
import {
  replaced,
  SECTION_CHOICES,
  sectionOf,
  withNewRule,
  type RuleSection,
} from '../../../machines/policies/draft';
import { checkApplication, isRepeat } from '../../../machines/policies/draft-problems';
import { DialogButton } from '../../kit/dialog-button';
import { Muted, Paragraph, Row } from '../../kit/layout';
import { RowsTable } from '../../kit/simple-table';
import { ruleMessages } from '../rules/messages';
import { ruleColumns, TestButton } from '../rules/rule-cells';
import { RuleFields } from '../rules/rule-fields';
import { AddButton, ItemFields, RemoveButton } from './controls';
import { editorMessages as words } from './messages';
import { DraftSection, type SectionMode } from './section';
import { useDraft } from './use-draft';

const RuleCopyDialog = lazy(() => import('../rules/rule-copy-dialog'));

export function RulesSection({ section }: { section: RuleSection }): ReactElement {
  const { working } = useDraft();
  const rules = working.rules.filter((rule) => sectionOf(rule) === section);
  return (
    <DraftSection section={section} summary={words.summaries.rules(rules.length)}>
      {(mode) => (
        <>
          <Paragraph>{words.ruleHints[section]}</Paragraph>
          {mode.isEditing && <RuleEditor {...mode} section={section} rules={rules} />}
          {!mode.isEditing && rules.length > 0 && (
            <RowsTable
              rows={rules}
              keyOf={({ id }) => id}
              columns={{
                ...ruleColumns,
                [words.tools]: (rule) => <RuleTools rule={rule} policyId={working.id} />,
              }}
            />
          )}
        </>
      )}
    </DraftSection>
  );
}

function RuleTools({ rule, policyId }: { rule: Rule; policyId: number }): ReactElement {
  return (
    <Row $gap={0}>
      <TestButton rule={rule} policyId={policyId} />
      <DialogButton
        size="small"
        appearance="subtle"
        requires={copyRules.access}
        dialog={(close) => <RuleCopyDialog rule={rule} policyId={policyId} close={close} />}
      >
        {ruleMessages.copy.button}
      </DialogButton>
    </Row>
  );
}

function RuleEditor({
  section,
  rules,
  say,
}: SectionMode & { section: RuleSection; rules: Rule[] }): ReactElement {
  const { working, edit } = useDraft();
  return (
    <>
      {rules.map((rule, index) => (
        <ItemFields
          key={rule.id}
          aria-label={words.ruleNumber(index + 1)}
          $columns="120px 1fr 260px 120px"
        >
          <RuleFields
            rule={rule}
            choices={SECTION_CHOICES[section]}
            change={(changes) =>
              edit({ rules: replaced(working.rules, rule, { ...rule, ...changes }) })
            }
            problem={say(
              checkApplication(rule) ??
                (isRepeat(rule, working.rules) ? ruleMessages.repeated : undefined),
            )}
          />
          <Row $gap={0}>
            <TestButton rule={rule} policyId={working.id} />
            <RemoveButton remove={() => edit({ rules: replaced(working.rules, rule) })} />
          </Row>
        </ItemFields>
      ))}
      <Row $gap={12}>
        <AddButton add={() => edit(withNewRule(working, section))}>{words.addRule}</AddButton>
        <Muted>{ruleMessages.pathHint}</Muted>
      </Row>
    </>
  );
}

// What stands between a changed draft and the server: the bar, the review and the warning.
import { Button, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { updatePolicy } from '../../../api/policies/policies';
import { listChanges, type DraftChange } from '../../../machines/policies/draft-changes';
import { ChangeButton } from '../../kit/buttons';
import { describeCause } from '../../kit/failures';
import { Muted, Paragraph, Stack } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { Modal } from '../../kit/modal';
import { Notice } from '../../kit/notice';
import { RowsTable } from '../../kit/simple-table';
import { adminMessages } from '../admin-messages';
import { describeRule } from '../rules/messages';
import {
  describeExclusion,
  describeFirewallRule,
  describeUploadPath,
  describeValue,
  nameOf,
} from './config-words';
import { editorMessages } from './messages';
import { useDraft } from './use-draft';

const { draft: words, sections } = editorMessages;

const Dock = styled.div`
  position: sticky;
  bottom: 0;
  margin-top: auto;
  border-radius: ${tokens.borderRadiusLarge};
  box-shadow: ${tokens.shadow16};
`;

export function DraftBar(): ReactNode {
  const { state, send, original, working } = useDraft();
  if (!state.matches({ draft: 'changed' })) return null;
  const { faulty, failure } = state.context;
  const changes = listChanges(original, working);
  const isNameTaken = failure?.field === 'name';
  const isSaving = state.matches({ draft: { changed: 'saving' } });
  const buttons = (
    <>
      <Button onClick={() => send({ type: 'draft.undone' })}>{words.undo}</Button>
      <ChangeButton
        requires={updatePolicy.access}
        appearance="primary"
        onClick={() => send({ type: 'review.requested' })}
      >
        {words.review}
      </ChangeButton>
    </>
  );
  return (
    <Dock>
      <Notice tone={isNameTaken || faulty.length > 0 ? 'error' : 'info'} actions={buttons}>
        {words.unsaved(changes.length)} {isNameTaken && adminMessages.nameTaken(working.name)}
        {faulty.length > 0 && words.correct(faulty.map((section) => sections[section]).join(', '))}
      </Notice>
      {(isSaving || state.matches({ draft: { changed: 'reviewing' } })) && (
        <Modal
          isWide
          title={words.reviewTitle(original.name)}
          confirmLabel={words.save}
          isBusy={isSaving}
          confirm={() => send({ type: 'save.confirmed' })}
          cancel={() => send({ type: 'review.cancelled' })}
        >
          <Paragraph>{words.takesEffect}</Paragraph>
          <ChangeTable changes={changes} />
          {failure && !isSaving && (
            <Notice tone="error">{words.saveFailed(describeCause(failure))}</Notice>
          )}
        </Modal>
      )}
      {state.matches({ draft: { changed: 'warning' } }) && (
        <Modal
          title={words.leaveTitle}
          confirmLabel={words.leave}
          confirm={() => send({ type: 'leave.confirmed' })}
          cancel={() => send({ type: 'leave.cancelled' })}
        >
          {words.loses(changes.length)}
        </Modal>
      )}
    </Dock>
  );
}

interface Wording {
  subject: string;
  before?: ReactNode;
  after?: ReactNode;
}

function wordingOf(change: DraftChange): Wording {
  const both = <Item,>(
    subject: string,
    { before, after }: { before?: Item; after?: Item },
    describe: (item: Item) => ReactNode,
  ): Wording => ({
    subject,
    before: before === undefined ? undefined : describe(before),
    after: after === undefined ? words.removed : describe(after),
  });
  switch (change.kind) {
    case 'value':
      return both(change.configName ?? nameOf(change.name), change, (value) =>
        describeValue(change.name, value),
      );
    case 'rule':
      return both(words.subjects.rule, change, describeRule);
    case 'uploadPath':
      return both(words.subjects.uploadPath, change, describeUploadPath);
    case 'exclusion':
      return both(change.configName, change, describeExclusion);
    case 'firewallGroup':
      return both(words.subjects.firewallGroup, change, ({ name, description, rules }) => (
        <Stack $gap={4}>
          <strong>{name}</strong>
          <Muted>{description}</Muted>
          {rules.map((rule) => (
            <span key={rule.rule_access_check_guid}>{describeFirewallRule(rule)}</span>
          ))}
        </Stack>
      ));
    case 'firewallOrder':
      return { subject: words.subjects.firewallOrder, after: words.reordered };
    case 'firewallRemoved':
      return {
        subject: words.subjects.firewallRemoved,
        before: editorMessages.summaries.rules(change.ruleCount),
        after: words.removed,
      };
  }
}

function ChangeTable({ changes }: { changes: DraftChange[] }): ReactElement {
  const { columns } = words;
  return (
    <RowsTable
      rows={changes.map((change, index) => ({
        index,
        section: change.section,
        ...wordingOf(change),
      }))}
      keyOf={({ index }) => index}
      columns={{
        [columns.section]: ({ section }) => sections[section],
        [columns.subject]: ({ subject }) => subject,
        [columns.before]: ({ before }) => before ?? kitMessages.unknown,
        [columns.after]: ({ after }) => after,
      }}
    />
  );
}

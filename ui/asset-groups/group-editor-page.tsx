import { Button, Field, Textarea, tokens } from '@fluentui/react-components';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { createGroup, updateGroup, type AssetGroup } from '../../api/asset-groups/groups';
import { readCriteria } from '../../machines/asset-groups/criteria-rules';
import {
  attributesMachine,
  groupFormMachine,
  groupToEditMachine,
  groupValues,
  refusalOf,
  withSets,
  type GroupValues,
} from '../../machines/asset-groups/group-form.machine';
import { groupLink, GROUPS_PATH } from '../../machines/inventory/links';
import { ChangeButton, LinkButton } from '../kit/buttons';
import { Card, CardColumns } from '../kit/card';
import { explainFailure } from '../kit/failures';
import { Row, Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm, type Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { PolicyField } from '../policies/policy-field';
import { CriteriaBuilder } from './criteria-builder';
import { GroupPreviewCard } from './group-preview';
import { groupMessages } from './messages';

const { editor: words, labels } = groupMessages;

const parent = { title: groupMessages.title, path: GROUPS_PATH };

export default function GroupEditorPage(): ReactElement {
  const { groupId } = useParams<{ groupId?: string }>();
  if (groupId) return <ExistingGroup groupId={groupId} />;
  return (
    <Page parent={parent} title={words.newTitle}>
      <Editor />
    </Page>
  );
}

function ExistingGroup({ groupId }: { groupId: string }): ReactElement {
  const resource = useResource(groupToEditMachine, { group_id: groupId });
  return (
    <Page
      parent={parent}
      title={resource.data ? words.editTitle(resource.data.name) : groupMessages.group}
    >
      <Loaded resource={resource}>{(group) => <Editor group={group} />}</Loaded>
    </Page>
  );
}

function Editor({ group }: { group?: AssetGroup }): ReactElement {
  const { location, notifications } = useServices();
  const form = useOwnForm(groupFormMachine, groupValues(group), {
    success: () => (group ? words.updated : words.created),
    submitted: ({ id }) => location.replace(groupLink(id)),
  });
  const { values, change, problemWith, failure, modal } = form;
  const refusal = failure && refusalOf(failure);
  const reason = failure && refusal && words.refusals[refusal](failure);
  const failed = group ? words.updateFailed : words.createFailed;
  useEffect(() => {
    if (!failure || refusal) return;
    notifications.send({ message: `${failed} ${explainFailure(failure).detail}`, isError: true });
  }, [notifications, failure, refusal, failed]);

  return (
    <CardColumns $widths="minmax(0, 3fr) minmax(0, 2fr)">
      <Stack>
        <Card title={words.basics}>
          <TextField
            label={labels.name}
            value={values.name}
            change={(name) => change({ name })}
            problem={problemWith('name') && (reason ?? problemWith('name'))}
          />
          <TextField
            label={labels.description}
            value={values.description}
            change={(description) => change({ description })}
            problem={problemWith('description')}
          />
          <PolicyField
            otherChoices={[{ value: null, label: groupMessages.noPolicy }]}
            value={values.policy_id}
            choose={(policy_id) => change({ policy_id })}
            hint={words.policyHint}
          />
        </Card>
        <CriteriaCard
          form={form}
          problem={refusal === 'invalidQuery' ? reason : problemWith('sets') && words.incomplete}
        />
        {refusal === 'tooManyGroups' && <Notice tone="error">{reason}</Notice>}
        <Row>
          <ChangeButton
            requires={(group ? updateGroup : createGroup).access}
            appearance="primary"
            disabledFocusable={modal.isBusy}
            onClick={modal.confirm}
          >
            {words.save}
          </ChangeButton>
          <LinkButton to={group ? groupLink(group.id) : GROUPS_PATH}>
            {kitMessages.cancel}
          </LinkButton>
        </Row>
      </Stack>
      <GroupPreviewCard groupId={group?.id} query={values.query} policyId={values.policy_id} />
    </CardColumns>
  );
}

function CriteriaCard({
  form: { values, change },
  problem,
}: {
  form: Form<GroupValues>;
  problem: string | undefined;
}): ReactElement {
  const attributes = useResource(attributesMachine, undefined);
  const { sets, query } = values;
  const readable = readCriteria(query);
  return (
    <Card
      title={labels.criteria}
      hint={words.criteriaHint}
      actions={
        <Button
          size="small"
          appearance="subtle"
          disabledFocusable={!sets && !readable}
          onClick={() => change({ sets: sets ? undefined : readable })}
        >
          {sets ? words.asQuery : words.asBuilder}
        </Button>
      }
    >
      {sets ? (
        <>
          <Loaded resource={attributes}>
            {({ results }) => (
              <CriteriaBuilder
                attributes={results}
                sets={sets}
                change={(changed) => change(withSets(changed))}
              />
            )}
          </Loaded>
          {problem && <Notice tone="error">{problem}</Notice>}
        </>
      ) : (
        <Field
          label={words.queryField}
          hint={readable ? undefined : words.tooIntricate}
          validationMessage={problem}
        >
          <Textarea
            rows={4}
            resize="vertical"
            spellCheck={false}
            textarea={{ style: { fontFamily: tokens.fontFamilyMonospace } }}
            value={query}
            onChange={(_, { value }) => change({ query: value })}
          />
        </Field>
      )}
    </Card>
  );
}

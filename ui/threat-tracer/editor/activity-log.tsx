import { Button, Field, Textarea, tokens } from '@fluentui/react-components';
import { useContext, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { addComment, deleteComment, type Activity } from '../../../api/threat-tracer/activity';
import { deleteGraph } from '../../../api/threat-tracer/graphs';
import {
  ACTIVITY_PAGE_SIZE,
  activityMachine,
  commentDeletion,
  commentMachine,
  type ActivityQuestion,
} from '../../../machines/threat-tracer/graph-parts.machine';
import { AccessContext, useCan, useMayChange } from '../../kit/access';
import { describeActor } from '../../kit/describe-actor';
import { ConfirmButton } from '../../kit/dialog-button';
import { revealControls } from '../../kit/format';
import { Muted, PlainList, Row, Spacer, Stack, Truncated } from '../../kit/layout';
import { FailureNotice } from '../../kit/notice';
import { SearchBox } from '../../kit/query-bar';
import { Loaded } from '../../kit/states';
import { useOwnForm } from '../../kit/use-form';
import { useResource } from '../../kit/use-resource';
import { Time } from '../../kit/values';
import { tracerMessages } from '../messages';
import { useFailureToast } from '../use-failure-toast';

const { activity: words } = tracerMessages;

const Entry = styled.li`
  margin-bottom: 10px;
  font-size: 13px;

  &[data-comment='true'] {
    padding: 8px 10px;
    border-radius: ${tokens.borderRadiusLarge};
    background: ${tokens.colorNeutralBackground3};
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  time {
    white-space: nowrap;
  }
`;

export function ActivityLog({ graphId }: { graphId: string }): ReactElement {
  const [question, ask] = useState({ graph_id: graphId, query: '', start: 0 });
  // A form ends with its comment, so each further comment needs a new one.
  const [commentsWritten, setCommentsWritten] = useState(0);
  const mayComment = useMayChange(addComment.access);
  return (
    <>
      {mayComment && (
        <Composer
          key={commentsWritten}
          graphId={graphId}
          close={() => setCommentsWritten(commentsWritten + 1)}
        />
      )}
      <Row>
        <SearchBox
          {...words.query}
          query={question.query}
          failure={undefined}
          submit={(query) => ask({ ...question, query, start: 0 })}
        />
      </Row>
      <Entries
        key={JSON.stringify(question)}
        question={question}
        turnTo={(start) => ask({ ...question, start })}
      />
    </>
  );
}

function Composer({ graphId, close }: { graphId: string; close: () => void }): ReactElement {
  const form = useOwnForm(commentMachine, { graph_id: graphId, comment: '' }, { close });
  const { confirm, isBusy, failure } = form.modal;
  useFailureToast(failure, words.notAdded);
  return (
    <Stack $gap={6}>
      <Field label={words.comment} validationMessage={form.problemWith('comment')}>
        <Textarea
          rows={2}
          resize="vertical"
          value={form.values.comment}
          onChange={(_, { value }) => form.change({ comment: value })}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === 'Enter' && (ctrlKey || metaKey) && confirm()
          }
        />
      </Field>
      {failure && <FailureNotice failure={failure} />}
      <Row>
        <Button size="small" disabledFocusable={isBusy} onClick={confirm}>
          {words.add}
        </Button>
      </Row>
    </Stack>
  );
}

interface EntriesProps {
  question: ActivityQuestion;
  turnTo: (start: number) => void;
}

function Entries({ question, turnTo }: EntriesProps): ReactElement {
  const { start } = question;
  return (
    <Loaded resource={useResource(activityMachine, question)}>
      {({ results, num_available }) => (
        <Stack $gap={0}>
          {results.length === 0 && <Muted>{words.none}</Muted>}
          <PlainList as="ol">
            {results.map((activity) => (
              <ActivityEntry key={activity.id} activity={activity} />
            ))}
          </PlainList>
          <Row>
            {start > 0 && (
              <Button size="small" onClick={() => turnTo(start - ACTIVITY_PAGE_SIZE)}>
                {words.newer}
              </Button>
            )}
            {start + results.length < num_available && (
              <Button size="small" onClick={() => turnTo(start + ACTIVITY_PAGE_SIZE)}>
                {words.older}
              </Button>
            )}
          </Row>
        </Stack>
      )}
    </Loaded>
  );
}

function ActivityEntry({ activity }: { activity: Activity }): ReactElement {
  const { id, graph_id, type, description, actor, create_time } = activity;
  const { loginName } = useContext(AccessContext);
  const mayDelete = useCan(deleteGraph.access) || actor === loginName;
  const isComment = type === 'COMMENT';
  return (
    <Entry data-comment={isComment}>
      <p>{revealControls(description)}</p>
      <Row as={Muted}>
        <Truncated>{describeActor(actor)}</Truncated>
        <Time value={create_time} isShort />
        <Spacer />
        {isComment && mayDelete && (
          <ConfirmButton
            requires={deleteComment.access}
            size="small"
            appearance="subtle"
            question={() => ({
              title: words.deleteTitle,
              confirmLabel: words.deleteConfirm,
              change: commentDeletion(graph_id, id),
              success: words.deleted,
              failureTitle: words.notDeleted,
              children: words.deleteDetail,
            })}
          >
            {words.delete}
          </ConfirmButton>
        )}
      </Row>
    </Entry>
  );
}

import { Badge, Button, Field, Input } from '@fluentui/react-components';
import { Dismiss12Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { addThreatTags, removeThreatTag } from '../../api/alerts/threats';
import {
  removingTag,
  tagFormMachine,
  threatTagsMachine,
} from '../../machines/alerts/threat.machine';
import { useCan, useIsReadOnly } from '../kit/access';
import { Eyebrow, Muted, Row, Stack } from '../kit/layout';
import { FailureNotice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { alertMessages } from './messages';
import { panelMessages } from './panel-messages';

const { tags: words } = panelMessages;

export function ThreatTags({ threatId }: { threatId: string }): ReactElement {
  const isWritable = !useIsReadOnly();
  const canAdd = useCan(addThreatTags.access) && isWritable;
  const canRemove = useCan(removeThreatTag.access) && isWritable;
  const { make } = useInstantChange();
  const [additions, setAdditions] = useState(0);

  const tagView = (tag: string): ReactElement =>
    canRemove ? (
      <Button
        key={tag}
        size="small"
        shape="circular"
        icon={<Dismiss12Regular />}
        iconPosition="after"
        aria-label={words.remove(tag)}
        onClick={() => make(removingTag(threatId, tag), { failure: words.notRemoved })}
      >
        {tag}
      </Button>
    ) : (
      <Badge key={tag} appearance="outline" color="informative">
        {tag}
      </Badge>
    );

  return (
    <Stack $gap={8}>
      <Eyebrow>{alertMessages.labels.tags}</Eyebrow>
      <Loaded resource={useResource(threatTagsMachine, { threat_id: threatId })}>
        {({ list }) =>
          list.length > 0 ? (
            <Row $wrap $gap={6}>
              {list.map(tagView)}
            </Row>
          ) : (
            !canAdd && <Muted>{words.none}</Muted>
          )
        }
      </Loaded>
      {canAdd && (
        <TagForm key={additions} threatId={threatId} close={() => setAdditions(additions + 1)} />
      )}
    </Stack>
  );
}

function TagForm({ threatId, close }: { threatId: string; close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    tagFormMachine,
    { threat_id: threatId, tags: '' },
    { close },
  );
  return (
    <>
      <Field validationMessage={problemWith('tags')}>
        <Input
          aria-label={words.label}
          placeholder={words.placeholder}
          value={values.tags}
          onChange={(_, { value }) => change({ tags: value })}
          onKeyDown={({ key }) => key === 'Enter' && modal.confirm()}
          contentAfter={
            <Button
              size="small"
              appearance="transparent"
              disabledFocusable={modal.isBusy}
              onClick={modal.confirm}
            >
              {words.add}
            </Button>
          }
        />
      </Field>
      {modal.failure && <FailureNotice failure={modal.failure} />}
    </>
  );
}

import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { allows } from '../../../api/policies/policies';
import { BINARY_UPLOADS } from '../../../api/policies/sensor-settings';
import { replaced, withSetting } from '../../../machines/policies/draft';
import { checkPaths } from '../../../machines/policies/draft-problems';
import { ChoiceField } from '../../kit/choice-field';
import { Mono, Muted, Row, Stack } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { Notice } from '../../kit/notice';
import { TextField } from '../../kit/text-field';
import { describeUploadPath } from './config-words';
import { AddButton, ItemFields, RemoveButton, Setting } from './controls';
import { editorMessages } from './messages';
import { DraftSection, type SectionMode } from './section';
import { useDraft } from './use-draft';

const { uploads: words } = editorMessages;

const DECISIONS = [
  { value: false, label: words.denied },
  { value: true, label: words.allowed },
];

export function UploadsSection(): ReactElement {
  const { working, edit } = useDraft();
  return (
    <DraftSection section="uploads" summary={editorMessages.summaries.uploads}>
      {(mode) => (
        <>
          <BinaryUploads {...mode} />
          <Setting
            name="ALLOW_UPLOADS"
            value={allows(working, 'ALLOW_UPLOADS')}
            isEditing={mode.isEditing}
            change={(isOn) => edit(withSetting(working, 'ALLOW_UPLOADS', isOn))}
          />
          <UploadPaths {...mode} />
        </>
      )}
    </DraftSection>
  );
}

function BinaryUploads({ isEditing }: SectionMode): ReactElement {
  const { state, send } = useDraft();
  if (state.matches({ uploads: 'loading' })) return <Muted>{kitMessages.loading}</Muted>;
  if (state.matches({ uploads: 'unknown' })) {
    const retry = (
      <Button size="small" onClick={() => send({ type: 'uploads.retried' })}>
        {kitMessages.retry}
      </Button>
    );
    return (
      <Notice tone="error" actions={retry}>
        {words.binaries}: {words.unknown}
      </Notice>
    );
  }
  return (
    <Stack $gap={0}>
      <Setting
        name={BINARY_UPLOADS}
        label={words.binaries}
        value={state.context.uploadsBinaries}
        isEditing={isEditing}
        change={() => send({ type: 'uploads.toggled' })}
      />
      <Muted>{words.binariesHint}</Muted>
    </Stack>
  );
}

function UploadPaths({ isEditing, say }: SectionMode): ReactElement {
  const { working, edit } = useDraft();
  const paths = working.directory_action_rules;
  const set = (directory_action_rules: typeof paths): void => edit({ directory_action_rules });
  return (
    <>
      {(isEditing || paths.length > 0) && <Muted>{words.pathsHint}</Muted>}
      {paths.map((rule, index) =>
        isEditing ? (
          <ItemFields key={index} aria-label={words.pathNumber(index + 1)} $columns="1fr 140px">
            <TextField
              label={words.paths}
              value={rule.path}
              change={(path) => set(replaced(paths, rule, { ...rule, path }))}
              problem={say(checkPaths(rule.path))}
            />
            <ChoiceField
              label={words.decision}
              choices={DECISIONS}
              value={rule.file_upload}
              choose={(file_upload) => set(replaced(paths, rule, { ...rule, file_upload }))}
            />
            <Row>
              <RemoveButton remove={() => set(replaced(paths, rule))} />
            </Row>
          </ItemFields>
        ) : (
          <Mono key={index}>{describeUploadPath(rule)}</Mono>
        ),
      )}
      {isEditing && (
        <AddButton add={() => set([...paths, { path: '', file_upload: false, protection: false }])}>
          {words.add}
        </AddButton>
      )}
    </>
  );
}

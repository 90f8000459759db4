import { useState, type ReactElement } from 'react';
import { blockAccess } from '../../../api/device-control/access';
import { blockOf, blocksMachine } from '../../../machines/device-control/blocks.machine';
import { APPROVALS_PATH } from '../../../machines/device-control/links';
import { BlockSwitch, BLOCK_SWITCHES } from '../../device-control/block-switch';
import { ChangeButton } from '../../kit/buttons';
import { Muted, Row, Stack, TextLink } from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { useResource } from '../../kit/use-resource';
import { editorMessages } from './messages';
import { Fold } from './section';
import { useDraft } from './use-draft';

const { deviceControl: words } = editorMessages;

/** A block has routes of its own, and so is no part of the working copy. */
export function DeviceControlSection(): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const unlock = !isEditing && (
    <ChangeButton size="small" requires={blockAccess} onClick={() => setEditing(true)}>
      {editorMessages.edit}
    </ChangeButton>
  );
  return (
    <Fold title={words.title} summary={words.summary} isHeldOpen={isEditing} actions={unlock}>
      <Switches isEditing={isEditing} />
    </Fold>
  );
}

function Switches({ isEditing }: { isEditing: boolean }): ReactElement {
  const { original: policy } = useDraft();
  return (
    <Loaded resource={useResource(blocksMachine, undefined)}>
      {({ results }) => (
        <Stack $gap={4}>
          {BLOCK_SWITCHES.map((name) => (
            <BlockSwitch
              key={name}
              name={name}
              policy={policy}
              block={blockOf(results, policy.id)}
              isLocked={!isEditing}
              isLabelled
            />
          ))}
          <Row>
            {isEditing && <Muted>{words.savedAtOnce}</Muted>}
            <TextLink href={APPROVALS_PATH}>{words.approvals}</TextLink>
          </Row>
        </Stack>
      )}
    </Loaded>
  );
}

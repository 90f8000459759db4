import { Checkbox } from '@fluentui/react-components';
import { DocumentSearch20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { importRecording } from '../../api/imports/imports';
import { importMachine } from '../../machines/imports/import.machine';
import { SOURCE_RECORDS_PATH } from '../../machines/imports/summary-links';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { FileChooser } from '../kit/file-chooser';
import { Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { useFlow } from '../kit/use-flow';
import { SigmaImport } from '../sigma/sigma-import';
import { ImportHistory } from './import-history';
import { ImportOutcome } from './import-outcome';
import { importMessages as words } from './messages';

const Column = styled(Stack)`
  max-width: 1100px;
`;

export default function ImportPage(): ReactElement {
  const actions = (
    <>
      <SigmaImport />
      <LinkButton to={SOURCE_RECORDS_PATH} icon={<DocumentSearch20Regular />}>
        {words.records.title}
      </LinkButton>
    </>
  );
  return (
    <Page title={words.title} actions={actions}>
      <Column>
        {useCan(importRecording.access) && <NewImport />}
        <ImportHistory />
      </Column>
    </Page>
  );
}

function NewImport(): ReactElement {
  const actor = useFlow(importMachine, {});
  const isReady = useSelector(actor, (state) => state.matches('ready'));
  const shiftToNow = useSelector(actor, ({ context }) => context.shiftToNow);
  return (
    <>
      <FileChooser
        title={words.drop}
        detail={words.formats}
        requires={importRecording.access}
        isDisabled={!isReady}
        receive={(files) => actor.send({ type: 'files.chosen', files })}
      />
      <Checkbox
        label={words.shift}
        checked={shiftToNow}
        disabled={!isReady}
        onChange={(_, { checked }) =>
          actor.send({ type: 'shift.changed', shiftToNow: checked === true })
        }
      />
      <ImportOutcome actor={actor} />
    </>
  );
}

import type { ReactElement } from 'react';
import { listImports } from '../../api/imports/imports';
import { layOutRecord } from '../../machines/imports/record-layout';
import { sourceRecordMachine } from '../../machines/imports/source-records.machine';
import { importLink } from '../../machines/imports/summary-links';
import { useCan } from '../kit/access';
import { Details } from '../kit/details';
import { revealControls } from '../kit/format';
import { CodeBlock, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { importMessages } from './messages';

const { records: words } = importMessages;

/** The imported record behind a row, with the file and line that it came from. */
export function SourceRecord({ id }: { id: string }): ReactElement {
  return <LoadedRecord key={id} id={id} />;
}

function LoadedRecord({ id }: { id: string }): ReactElement {
  const canSeeImports = useCan(listImports.access);
  return (
    <Loaded resource={useResource(sourceRecordMachine, { record_id: id })}>
      {({ import_id, file, line, left_out, text }) => (
        <Stack $gap={8}>
          <Details
            title={words.one}
            details={[
              {
                label: words.file,
                value: file,
                link: canSeeImports ? importLink(import_id) : undefined,
              },
              { label: words.line, value: line },
              { label: words.leftOut, value: left_out },
            ]}
          />
          <CodeBlock>{revealControls(layOutRecord(text))}</CodeBlock>
        </Stack>
      )}
    </Loaded>
  );
}

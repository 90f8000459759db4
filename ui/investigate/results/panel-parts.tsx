import { Flowchart20Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { treeLink } from '../../../machines/investigate/links';
import { SourceRecord } from '../../imports/source-record';
import { LinkButton } from '../../kit/buttons';
import { fileName, revealControls } from '../../kit/format';
import { Heading, Row, Stack } from '../../kit/layout';
import { PanelHeader } from '../../kit/side-panel';
import { OriginBadge } from '../../kit/values';
import { Json, type Refine } from '../detail-parts';
import { investigateMessages } from '../messages';

const { panel: words } = investigateMessages;

export interface RowProps<Row> {
  row: Row;
  refine: Refine;
}

export function nameOf({ process_name }: { process_name?: string }): string {
  return process_name ? revealControls(fileName(process_name)) : words.unnamed;
}

export function PanelTitle({
  title,
  origin,
}: {
  title: string;
  origin: string | undefined;
}): ReactElement {
  return (
    <PanelHeader>
      <Row>
        <Heading>{title}</Heading>
        {origin && <OriginBadge origin={origin} />}
      </Row>
    </PanelHeader>
  );
}

/** The imported record behind a row if there is one, and then the row as the API gives it. */
export function RawRow({ row }: { row: { source_record_id?: string } }): ReactElement {
  const id = row.source_record_id;
  return (
    <Stack $gap={20}>
      {id && <SourceRecord key={id} id={id} />}
      <Json row={row} />
    </Stack>
  );
}

export function AnalyseButton({ guid }: { guid: string | undefined }): ReactNode {
  if (!guid) return null;
  return (
    <LinkButton appearance="primary" icon={<Flowchart20Regular />} to={treeLink(guid)}>
      {words.analyse}
    </LinkButton>
  );
}

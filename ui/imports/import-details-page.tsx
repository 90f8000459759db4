import { DocumentSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import type { RecordingImport } from '../../api/imports/imports';
import { importListMachine } from '../../machines/imports/import-history.machine';
import { LinkButton } from '../kit/buttons';
import { formatDateTime, revealControls } from '../kit/format';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { ImportSummaryCard } from './import-summary';
import { importMessages } from './messages';

const { details: words, history } = importMessages;

export default function ImportDetailsPage(): ReactElement {
  const { id } = useParams();
  const list = useResource(importListMachine, undefined);
  const found = list.data?.results.find((candidate) => String(candidate.id) === id);
  return (
    <Page
      title={found ? revealControls(found.name) : words.title}
      subtitle={
        found &&
        words.byline(found.created_by, formatDateTime(found.create_time), found.shift_to_now)
      }
      actions={<LinkButton to="/imports">{words.back}</LinkButton>}
    >
      <Loaded resource={list}>
        {() =>
          found ? (
            <Outcome {...found} />
          ) : (
            <EmptyState icon={<DocumentSearch24Regular />} title={words.gone} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Outcome({ id, status, summary, errors = '' }: RecordingImport): ReactElement {
  if (status === 'FAILED') return <Notice tone="error">{words.failed(errors)}</Notice>;
  if (status === 'COMPLETED' && summary)
    return <ImportSummaryCard id={id} title={words.summary} summary={summary} />;
  return <Notice tone="info">{history.statuses[status]}</Notice>;
}

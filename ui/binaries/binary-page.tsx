import {
  ArrowDownload20Regular,
  DocumentError24Regular,
  DocumentSearch24Regular,
  Search20Regular,
} from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useParams } from 'wouter';
import { searchAlerts } from '../../api/alerts/alerts';
import type { BinaryMetadata, BinarySighting } from '../../api/binaries/binaries';
import { requestDownloads } from '../../api/binaries/downloads';
import { investigateAccess } from '../../api/investigate/processes';
import { binaryDetailsMachine } from '../../machines/binaries/binary-details.machine';
import { downloadOf } from '../../machines/binaries/download';
import { processesWith } from '../../machines/investigate/investigate-page';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import ConfirmDialog from '../kit/confirm-dialog';
import { revealControls } from '../kit/format';
import { Eyebrow, Heading, Row, Spacer, Stack, Surface } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { EmptyState, FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { OriginBadge } from '../kit/values';
import { ViewButton } from '../kit/view-button';
import HashActions from '../sensors/hash-actions';
import ListButton from '../reputation/list-button';
import { TraceButton } from '../threat-tracer/trace-button';
import { binaryMessages as words } from './messages';
import { Sandbox } from './sandbox';
import { BinaryAlerts, DeviceSummary, FileDetails, PathSummary, SightingDetails } from './sections';
import { SignatureSummary } from './signatures';

const Columns = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
`;

const Card = styled(Surface)`
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 14px 16px;
`;

export default function BinaryPage(): ReactElement {
  const { hash = '' } = useParams<{ hash?: string }>();
  return (
    <Page title={words.title}>
      <Binary key={hash} hash={hash.toLowerCase()} />
    </Page>
  );
}

function Binary({ hash }: { hash: string }): ReactElement {
  const flow = useFlow(binaryDetailsMachine, { hash });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { metadata, sighting, failure } = state.context;
  if (metadata) return <Described metadata={metadata} />;
  if (sighting) return <Sighted sighting={sighting} />;
  if (state.matches('failed') && failure)
    return <FailureState failure={failure} retry={() => flow.send({ type: 'lookup.retried' })} />;
  if (state.matches('unknown'))
    return <EmptyState icon={<DocumentSearch24Regular />} title={words.unknown} detail={hash} />;
  if (!state.matches('invalid')) return <LoadingState />;
  return (
    <EmptyState
      icon={<DocumentError24Regular />}
      title={words.invalid}
      detail={words.invalidDetail}
    >
      <LinkButton to={processesWith('hash', hash)}>{words.search}</LinkButton>
    </EmptyState>
  );
}

function Described({ metadata }: { metadata: BinaryMetadata }): ReactElement {
  const { sha256: hash, file_available: isAvailable } = metadata;
  const name = revealControls(metadata.file_name ?? words.unnamed);
  const canSeeAlerts = useCan(searchAlerts.access);
  return (
    <>
      <BinaryHeading binary={metadata}>
        <ListButton sha256={hash} fileName={metadata.file_name ?? ''} />
        {isAvailable && <HashActions sha256={hash} />}
        {isAvailable && <DownloadButton hash={hash} name={name} />}
      </BinaryHeading>
      {!isAvailable && <Notice tone="info">{words.imported}</Notice>}
      <Columns>
        <Stack>
          <Card>
            <FileDetails metadata={metadata} />
          </Card>
          <Card>
            <SignatureSummary hash={hash} />
          </Card>
          <Card>
            <PathSummary hash={hash} />
          </Card>
        </Stack>
        <Stack>
          <Card>
            <DeviceSummary hash={hash} />
          </Card>
          {isAvailable && (
            <Card>
              <Sandbox hash={hash} name={name} />
            </Card>
          )}
          {canSeeAlerts && (
            <Card>
              <Eyebrow>{words.labels.alerts}</Eyebrow>
              <BinaryAlerts hash={hash} />
            </Card>
          )}
        </Stack>
      </Columns>
    </>
  );
}

function Sighted({ sighting }: { sighting: BinarySighting }): ReactElement {
  return (
    <>
      <BinaryHeading binary={sighting} />
      <Notice tone="info">{words.seenAs[sighting.seen_as]}</Notice>
      <Card>
        <SightingDetails sighting={sighting} />
      </Card>
    </>
  );
}

interface BinaryHeadingProps {
  binary: BinaryMetadata | BinarySighting;
  children?: ReactNode;
}

function BinaryHeading({ binary, children }: BinaryHeadingProps): ReactElement {
  const canSearch = useCan(investigateAccess);
  return (
    <Row $wrap>
      <Heading>{binary.file_name ?? words.unnamed}</Heading>
      <OriginBadge origin={binary.data_origin} />
      <Spacer />
      {canSearch && (
        <LinkButton
          icon={<Search20Regular />}
          to={processesWith('seen_as' in binary ? 'hash' : 'process_hash', binary.sha256)}
        >
          {words.processes}
        </LinkButton>
      )}
      <TraceButton
        seed={{ type: 'FILE', entity_id: binary.sha256 }}
        name={[binary.file_name ?? binary.sha256]}
      />
      {children}
    </Row>
  );
}

function DownloadButton({ hash, name }: { hash: string; name: string }): ReactNode {
  const { title, button, done, detail } = words.download;
  if (!useCan(requestDownloads.access)) return null;
  return (
    <ViewButton
      icon={<ArrowDownload20Regular />}
      dialog={(close) => (
        <ConfirmDialog
          title={title(name)}
          confirmLabel={button}
          change={downloadOf(hash)}
          success={done}
          close={close}
        >
          {detail}
        </ConfirmDialog>
      )}
    >
      {button}
    </ViewButton>
  );
}

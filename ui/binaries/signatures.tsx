import type { ReactElement, ReactNode } from 'react';
import type { Signature } from '../../api/binaries/binaries';
import { signatureOf } from '../../api/binaries/signature';
import { approveCertificates } from '../../api/reputation/list-files';
import { firstSignatureMachine } from '../../machines/binaries/lookups.machine';
import {
  deviceSummaryMachine,
  signatureSummaryMachine,
} from '../../machines/binaries/summaries.machine';
import { signerApproval } from '../../machines/reputation/overrides.machine';
import { timeDetail } from '../investigate/detail-parts';
import { Details, type Detail } from '../kit/details';
import { ConfirmButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { Eyebrow, Paragraph, Row } from '../kit/layout';
import { LookedUp, useLookup } from '../kit/lookup';
import { InfoDialog } from '../kit/info-dialog';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { ViewButton } from '../kit/view-button';
import { binaryMessages } from './messages';

const { signature: words, labels } = binaryMessages;

export function signatureDetails(
  signature: Signature,
  source: keyof typeof words.sources,
): Detail[] {
  return [
    { label: words.state, value: words.states[signature.sign_state] },
    { label: words.publisher, value: signature.publisher_name ?? undefined },
    { label: words.issuer, value: signature.issuer_name ?? undefined },
    { label: labels.product, value: signature.product_name ?? undefined },
    { label: words.source, value: words.sources[source] },
  ];
}

export function SignatureSummary({ hash }: { hash: string }): ReactElement {
  return (
    <Loaded resource={useResource(signatureSummaryMachine, hash)}>
      {({ signatures, signatures: [commonest], total_signatures_count: total }) =>
        commonest ? (
          <>
            <Details title={words.title} details={signatureDetails(commonest, 'UBS').slice(0, 2)} />
            <Row $wrap>
              <SignatureButton title={words.prevalent}>
                <Details
                  title={words.title}
                  details={[
                    ...signatureDetails(commonest, 'UBS'),
                    { label: words.share, value: words.shareOf(commonest.count, total) },
                    timeDetail(labels.firstSeen, commonest.first_seen_timestamp),
                  ]}
                />
              </SignatureButton>
              <SignatureButton title={words.first}>
                <FirstRun hash={hash} />
              </SignatureButton>
              <ApproveSignersButton signatures={signatures} />
            </Row>
          </>
        ) : (
          <>
            <Eyebrow>{words.title}</Eyebrow>
            <Paragraph>{words.none}</Paragraph>
          </>
        )
      }
    </Loaded>
  );
}

function ApproveSignersButton({ signatures }: { signatures: Signature[] }): ReactNode {
  const valid = signatures.filter(
    ({ sign_state, publisher_name }) => sign_state === 'SIGNED' && publisher_name,
  );
  const signers = [
    ...new Set(valid.map(({ publisher_name }) => revealControls(publisher_name ?? ''))),
  ];
  if (signers.length === 0) return null;
  return (
    <ConfirmButton
      requires={approveCertificates.access}
      size="small"
      question={() => ({
        title: words.approve.title(signers.join(', ')),
        confirmLabel: words.approve.confirm,
        change: signerApproval(valid),
        success: words.approve.done,
        children: <Paragraph>{words.approve.detail}</Paragraph>,
      })}
    >
      {words.approve.button}
    </ConfirmButton>
  );
}

function SignatureButton({
  title,
  children,
}: {
  title: string;
  children: ReactElement;
}): ReactElement {
  return (
    <ViewButton
      size="small"
      dialog={(close) => (
        <InfoDialog title={title} close={close}>
          {children}
        </InfoDialog>
      )}
    >
      {title}
    </ViewButton>
  );
}

function FirstRun({ hash }: { hash: string }): ReactElement {
  return (
    <Loaded resource={useResource(deviceSummaryMachine, hash)}>
      {({ first_seen_process_guid: guid }) => <SignatureOfRun guid={guid} />}
    </Loaded>
  );
}

function SignatureOfRun({ guid }: { guid: string }): ReactElement {
  return (
    <LookedUp lookup={useLookup(firstSignatureMachine, guid)}>
      {({ results: [process] }) => {
        const signature = process && signatureOf(process);
        if (!signature) return <Notice tone="error">{words.none}</Notice>;
        const details = [
          ...signatureDetails(signature, 'LC'),
          timeDetail(labels.firstSeen, process.device_timestamp),
          { label: labels.firstDevice, value: process.device_name },
        ];
        return <Details title={words.title} details={details} />;
      }}
    </LookedUp>
  );
}

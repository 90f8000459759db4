import type { ReactElement } from 'react';
import { fetchGrants, principalOf } from '../../api/access/grants';
import {
  deleteConnector,
  regenerateKey,
  updateConnector,
  type Connector,
  type IssuedKey,
} from '../../api/connectors/api-keys';
import { toIso } from '../../api/kit/time-range';
import { grantLink } from '../../machines/access/grants.machine';
import {
  keyDeletion,
  keyGrantMachine,
  regeneration,
  valuesOfKey,
} from '../../machines/connectors/api-keys.machine';
import { Expiry } from '../access/grant-cells';
import { useCan } from '../kit/access';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatDateTime } from '../kit/format';
import { Eyebrow, Heading, Paragraph, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { PanelBody, PanelFooter, PanelHeader } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { useSession } from '../session/use-session';
import { KeyDialog } from './key-dialog';
import { connectorMessages, roleName } from './messages';

const { keys: words, labels, types } = connectorMessages;

interface KeyPanelProps {
  apiKey: Connector;
  show: (key: IssuedKey) => void;
}

export function KeyPanel({ apiKey, show }: KeyPanelProps): ReactElement {
  const { connectorId, name, description, authorizedIpAddresses } = apiKey;
  const readsGrants = useCan(fetchGrants.access);
  return (
    <>
      <PanelHeader>
        <Heading>{name}</Heading>
      </PanelHeader>
      <PanelBody label={words.details}>
        <Details
          title={words.details}
          details={[
            { label: labels.description, value: description },
            { label: labels.id, value: connectorId, isCode: true },
            { label: labels.type, value: types[apiKey.connectorType] },
            { label: labels.role, value: roleName(apiKey.connectorRole) },
            { label: labels.addresses, value: authorizedIpAddresses.join(', ') || words.anywhere },
            { label: words.created, value: formatDateTime(toIso(apiKey.createTime)) },
            { label: words.changed, value: formatDateTime(toIso(apiKey.lastUpdatedTime)) },
          ]}
        />
        {readsGrants && <KeyExpiry connectorId={connectorId} />}
      </PanelBody>
      <KeyActions apiKey={apiKey} show={show} />
    </>
  );
}

function KeyExpiry({ connectorId }: { connectorId: string }): ReactElement {
  const principal = principalOf('key', useSession().currentOrgKey, connectorId);
  return (
    <Stack $gap={6}>
      <Eyebrow>{words.ends}</Eyebrow>
      <Loaded resource={useResource(keyGrantMachine, principal)}>
        {({ results: [grant] }) =>
          grant ? (
            <Row>
              <Expiry time={grant.expires} />
              <Spacer />
              <TextLink href={grantLink(principal)}>{words.review}</TextLink>
            </Row>
          ) : (
            <Paragraph>{words.noGrant}</Paragraph>
          )
        }
      </Loaded>
    </Stack>
  );
}

function KeyActions({ apiKey, show }: KeyPanelProps): ReactElement {
  const { connectorId, name } = apiKey;
  return (
    <PanelFooter>
      <DialogButton
        requires={updateConnector.access}
        size="small"
        dialog={(close) => <KeyDialog values={valuesOfKey(apiKey)} show={show} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={regenerateKey.access}
        size="small"
        question={() => ({
          title: words.regenerateTitle(name),
          confirmLabel: words.regenerateConfirm,
          change: regeneration(connectorId, show),
          success: words.regenerated,
          children: <Paragraph>{words.regenerateDetail}</Paragraph>,
        })}
      >
        {words.regenerate}
      </ConfirmButton>
      <ConfirmButton
        requires={deleteConnector.access}
        size="small"
        question={() => ({
          title: words.removeTitle(name),
          confirmLabel: words.removeConfirm,
          change: keyDeletion(connectorId),
          success: words.removed,
          failureTitle: words.notRemoved,
          children: <Paragraph>{words.removeDetail}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </PanelFooter>
  );
}

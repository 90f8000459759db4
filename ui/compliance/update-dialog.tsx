import type { ReactElement } from 'react';
import { acknowledgeBundleUpdate, type BundleUpdate } from '../../api/compliance/bundles';
import { acknowledgement } from '../../machines/compliance/changes.machine';
import { bundleDiffMachine } from '../../machines/compliance/details.machine';
import { useMayChange } from '../kit/access';
import ConfirmDialog from '../kit/confirm-dialog';
import { InfoDialog } from '../kit/info-dialog';
import { HAIRLINE, Muted, Paragraph, PlainList, Row, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { complianceMessages } from './messages';

const { updates: words } = complianceMessages;
const TONES = { ADDED: 'good', REMOVED: 'quiet', CHANGED: 'warning' } as const;

export default function UpdateDialog({
  update,
  close,
}: {
  update: BundleUpdate;
  close: () => void;
}): ReactElement {
  const dialog = {
    title: words.title(update.bundle_name, update.old_version, update.new_version),
    close,
  };
  const mayAcknowledge = useMayChange(acknowledgeBundleUpdate.access);
  const differences = (
    <Loaded resource={useResource(bundleDiffMachine, update)}>
      {({ results }) => (
        <PlainList>
          {results.map(({ rule_id, rule_name, change, before, after }) => (
            <Stack
              as="li"
              key={rule_id}
              $gap={2}
              style={{ padding: '8px 0', borderBottom: HAIRLINE }}
            >
              <Row>
                <StatusBadge tone={TONES[change]}>{words.changes[change]}</StatusBadge>
                <strong>{rule_name}</strong>
              </Row>
              {after && <Paragraph>{after}</Paragraph>}
              {before && <Muted>{words.was(before)}</Muted>}
            </Stack>
          ))}
        </PlainList>
      )}
    </Loaded>
  );
  if (!mayAcknowledge) return <InfoDialog {...dialog}>{differences}</InfoDialog>;
  return (
    <ConfirmDialog
      {...dialog}
      confirmLabel={words.confirmLabel}
      success={words.success}
      change={acknowledgement(update)}
    >
      {differences}
      <Paragraph>{words.inUse}</Paragraph>
    </ConfirmDialog>
  );
}

import type { ReactElement } from 'react';
import { permissionName, spellOut } from '../../api/access/role-rules';
import { createOverride, updateOverride, type Role } from '../../api/access/roles';
import { isGlobalRole } from '../../machines/access/role-draft';
import { resolvedPermissionsMachine } from '../../machines/access/roles.machine';
import { DialogButton } from '../kit/dialog-button';
import { InfoDialog } from '../kit/info-dialog';
import { Paragraph, Row, Spacer, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { roleMessages as words } from './messages';
import { OverrideDialog, SavedOverrideDialog } from './override-dialog';
import { PermissionSummary } from './permission-summary';
import { describeActions, describePermission } from './permission-words';

const { overrides: overrideWords } = words;

export function RoleDetailsDialog({
  role,
  close,
}: {
  role: Role;
  close: () => void;
}): ReactElement {
  const { urn, name, desc } = role;
  return (
    <InfoDialog title={name} close={close}>
      <Stack role="group" aria-label={words.allowedTitle} tabIndex={0}>
        <Paragraph>{desc}</Paragraph>
        {!isGlobalRole(role) && <Overrides role={role} />}
        <Loaded resource={useResource(resolvedPermissionsMachine, { urn })}>
          {({ permissions, denied }) => (
            <>
              <strong>{words.allowedTitle}</strong>
              <PermissionSummary permissions={permissions} empty={words.nothing} />
              <strong>{words.deniedTitle}</strong>
              <PermissionSummary permissions={denied} empty={words.nothing} />
            </>
          )}
        </Loaded>
      </Stack>
    </InfoDialog>
  );
}

function Overrides({ role: { urn, overrides } }: { role: Role }): ReactElement {
  return (
    <>
      <Row>
        <strong>{overrideWords.title}</strong>
        <Spacer />
        <DialogButton
          requires={createOverride.access}
          size="small"
          dialog={(close) => (
            <OverrideDialog override={{ urn, child_urn: '', actions: [] }} close={close} />
          )}
        >
          {overrideWords.add}
        </DialogButton>
      </Row>
      <RowsTable
        rows={overrides}
        keyOf={({ child_urn }) => child_urn}
        empty={overrideWords.none}
        columns={{
          [words.editor.permission]: ({ child_urn }) => describePermission(child_urn),
          [overrideWords.actions]: (override) =>
            describeActions(permissionName(override.child_urn), spellOut([override])) ||
            overrideWords.noAction,
        }}
        actions={({ child_urn }) => (
          <DialogButton
            requires={updateOverride.access}
            size="small"
            dialog={(close) => (
              <SavedOverrideDialog urn={urn} child_urn={child_urn} close={close} />
            )}
          >
            {overrideWords.change}
          </DialogButton>
        )}
      />
    </>
  );
}

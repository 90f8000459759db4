import { Link } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Role } from '../../api/access/roles';
import { blankRole, isGlobalRole } from '../../machines/access/role-draft';
import {
  globalRolesMachine,
  roleListMachine,
  roleRoutes,
  subroleSwitch,
} from '../../machines/access/roles.machine';
import { Card } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { Muted, Row, Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { roleMessages as words } from './messages';
import { isBuiltIn, RoleActions } from './role-actions';
import { RoleDetailsDialog } from './role-details-dialog';
import { RoleDialog } from './role-dialog';

const { columns } = words;

export default function RolesPage(): ReactElement {
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Loaded resource={useResource(roleListMachine, undefined)}>
        {({ results: known }) => (
          <>
            <Card title={words.own.title} actions={<AddButtons isSubrole={false} />}>
              <RoleTable
                rows={known.filter((role) => role.type !== 'SUBROLE' && !isBuiltIn(role))}
                empty={words.own.none}
              />
            </Card>
            <Card
              title={words.subroles.title}
              hint={words.subroles.hint}
              actions={<AddButtons isSubrole />}
            >
              <RoleTable
                rows={known.filter(({ type }) => type === 'SUBROLE')}
                empty={words.subroles.none}
              />
            </Card>
          </>
        )}
      </Loaded>
      <Card {...words.builtIn}>
        <Loaded resource={useResource(globalRolesMachine, undefined)}>
          {({ results }) => <RoleTable rows={results.filter(isBuiltIn)} />}
        </Loaded>
      </Card>
    </Page>
  );
}

function AddButtons({ isSubrole }: { isSubrole: boolean }): ReactNode {
  return [true, false].map((isGlobal) => (
    <DialogButton
      key={String(isGlobal)}
      requires={roleRoutes(isGlobal).create.access}
      appearance={isSubrole ? 'secondary' : 'primary'}
      dialog={(close) => <RoleDialog values={blankRole({ isGlobal, isSubrole })} close={close} />}
    >
      {words.add(isGlobal, isSubrole)}
    </DialogButton>
  ));
}

function RoleTable({ rows, empty }: { rows: Role[]; empty?: string }): ReactElement {
  return (
    <RowsTable
      rows={rows}
      keyOf={({ urn }) => urn}
      empty={empty}
      columns={{
        [columns.name]: (role) => <RoleName role={role} />,
        [columns.permissions]: ({ allowed, denied }) => (
          <Stack style={{ width: 140 }}>{words.counts(allowed.length, denied.length)}</Stack>
        ),
        [columns.holders]: ({ num_holders }) => formatNumber(num_holders),
      }}
      actions={(role) => (
        <Row $gap={6} style={{ width: 290 }}>
          <RoleActions role={role} />
          {role.type === 'SUBROLE' && (
            <ChangeSwitch
              label={words.enable(role.name)}
              hidesLabel
              isOn={!role.disabled}
              requires={roleRoutes(isGlobalRole(role)).update.access}
              change={(isOn) => subroleSwitch(role, isOn)}
            />
          )}
        </Row>
      )}
    />
  );
}

function RoleName({ role }: { role: Role }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { name, desc } = role;
  return (
    <Stack $gap={0} style={{ width: '34vw' }}>
      <Row $gap={6}>
        <Link as="button" onClick={() => setOpen(true)}>
          {name}
        </Link>
        {isGlobalRole(role) && !isBuiltIn(role) && (
          <StatusBadge tone="quiet">{words.global}</StatusBadge>
        )}
        {role.type === 'OTHER' && <StatusBadge tone="quiet">{words.staff}</StatusBadge>}
        {role.disabled && <StatusBadge tone="warning">{words.disabled}</StatusBadge>}
      </Row>
      <Muted>{desc}</Muted>
      {isOpen && <RoleDetailsDialog role={role} close={() => setOpen(false)} />}
    </Stack>
  );
}

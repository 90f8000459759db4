import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { ownRoleRoutes, type Role } from '../../api/access/roles';
import { copyOfRole, isGlobalRole, valuesOfRole } from '../../machines/access/role-draft';
import { roleDeletion, roleRoutes } from '../../machines/access/roles.machine';
import { emulation } from '../../machines/session/emulation';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Paragraph } from '../kit/layout';
import { useInstantChange } from '../kit/use-instant-change';
import { useSession } from '../session/use-session';
import { roleMessages as words } from './messages';
import { RoleDialog } from './role-dialog';

const { emulate, remove } = words;

export function isBuiltIn({ capabilities }: Role): boolean {
  return capabilities.includes('built_in');
}

export function RoleActions({ role }: { role: Role }): ReactElement {
  const { urn, name, num_holders: holders } = role;
  const { loginId } = useSession();
  const { make } = useInstantChange();
  const routes = roleRoutes(isGlobalRole(role));
  return (
    <>
      {role.type !== 'SUBROLE' && (
        <Button
          size="small"
          onClick={() =>
            make(emulation(loginId, urn), { success: emulate.done(name), failure: emulate.failed })
          }
        >
          {emulate.button}
        </Button>
      )}
      <DialogButton
        requires={ownRoleRoutes.create.access}
        size="small"
        dialog={(close) => (
          <RoleDialog values={copyOfRole(role, words.copyName(name))} close={close} />
        )}
      >
        {words.copy}
      </DialogButton>
      {!isBuiltIn(role) && (
        <>
          <DialogButton
            requires={routes.update.access}
            size="small"
            dialog={(close) => <RoleDialog values={valuesOfRole(role)} close={close} />}
          >
            {words.edit}
          </DialogButton>
          <ConfirmButton
            requires={routes.remove.access}
            size="small"
            question={() => ({
              title: remove.title(name),
              confirmLabel: remove.confirm,
              change: roleDeletion(role),
              success: remove.done,
              failureTitle: remove.failed,
              children: (
                <Paragraph>{holders > 0 ? remove.inUse(holders) : remove.detail}</Paragraph>
              ),
            })}
          >
            {remove.button}
          </ConfirmButton>
        </>
      )}
    </>
  );
}

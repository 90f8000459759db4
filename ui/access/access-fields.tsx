import { Field, Radio, RadioGroup } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { orgUrn } from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import { newProfile, type UserValues } from '../../machines/access/user-rules';
import { permittedRolesMachine } from '../../machines/access/users.machine';
import { useCan } from '../kit/access';
import { ChoiceField } from '../kit/choice-field';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { useSession } from '../session/use-session';
import { accessMessages as words } from './messages';
import { ProfileEditor } from './profile-editor';

export function AccessFields({ form }: { form: Form<UserValues> }): ReactElement {
  const { loginId, currentOrgKey } = useSession();
  const hasEditor = useCan({ flag: 'access-profiles' });
  const { usesProfiles, profiles } = form.values;
  const choose = (byProfiles: boolean): void =>
    form.change({
      usesProfiles: byProfiles,
      profiles: profiles.length > 0 ? profiles : [newProfile(orgUrn(currentOrgKey))],
    });
  return (
    <Loaded resource={useResource(permittedRolesMachine, loginId)}>
      {({ results: { [currentOrgKey]: roles = [] } }) => (
        <>
          {hasEditor && (
            <Field label={words.label}>
              <RadioGroup
                layout="horizontal"
                value={String(usesProfiles)}
                onChange={(_, { value }) => choose(value === 'true')}
              >
                <Radio value="false" label={words.oneRole} />
                <Radio value="true" label={words.byProfiles} />
              </RadioGroup>
            </Field>
          )}
          {usesProfiles && !hasEditor && <Notice tone="info">{words.profilesOff}</Notice>}
          {usesProfiles && hasEditor ? (
            <ProfileEditor form={form} roles={roles} />
          ) : (
            <RoleField
              roles={roles}
              chosen={form.values.roles}
              problem={form.problemWith('roles')}
              choose={(chosen) => form.change({ usesProfiles: false, roles: chosen })}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

interface RoleFieldProps {
  roles: Role[];
  chosen: string[];
  problem: string | undefined;
  choose: (urns: string[]) => void;
}

export function RoleField({
  roles,
  chosen: [chosen = ''],
  problem,
  choose,
}: RoleFieldProps): ReactElement {
  return (
    <ChoiceField
      label={words.role}
      hint={roles.find(({ urn }) => urn === chosen)?.desc || words.roleHint}
      problem={problem}
      choices={[
        { value: '', label: words.chooseRole },
        ...roles.map(({ urn, name }) => ({ value: urn, label: name })),
      ]}
      value={chosen}
      choose={(urn) => choose(urn ? [urn] : [])}
    />
  );
}

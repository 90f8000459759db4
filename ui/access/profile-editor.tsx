import { Button, Switch } from '@fluentui/react-components';
import { Add16Regular, Delete16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { CHILDREN, MAX_PROFILES, orgUrn } from '../../api/access/grants';
import type { describeOrganisation } from '../../api/access/organisations';
import type { Role } from '../../api/access/roles';
import type { ResponseOf } from '../../api/kit/route';
import {
  expirationOn,
  lastDayOf,
  newProfile,
  suitsProfile,
  type ProfileDraft,
  type UserValues,
} from '../../machines/access/user-rules';
import { profileOrganisationsMachine } from '../../machines/access/users.machine';
import { IconButton } from '../kit/buttons';
import { CheckboxField, FieldProblem } from '../kit/checkbox-field';
import { FieldPair, Muted, Row, Spacer, Stack, Surface } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import type { Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { accessMessages as words } from './messages';

const Frame = styled(Surface)`
  padding: 6px 12px 12px;
`;

type Choices = { value: string; label: string }[];

export function ProfileEditor({
  form,
  roles,
}: {
  form: Form<UserValues>;
  roles: Role[];
}): ReactElement {
  const { profiles } = form.values;
  const problem = form.problemWith('profiles');
  return (
    <Loaded resource={useResource(profileOrganisationsMachine, undefined)}>
      {(family) => {
        const { organization: home } = family;
        const homeUrn = orgUrn(home.orgKey);
        return (
          <>
            {profiles.map((profile, index) => (
              <ProfileFields
                key={profile.profile_uuid ?? index}
                position={index + 1}
                profile={profile}
                family={family}
                offeredRoles={roles}
                change={(changed) =>
                  form.change({ profiles: profiles.with(index, { ...profile, ...changed }) })
                }
                remove={() => form.change({ profiles: profiles.toSpliced(index, 1) })}
              />
            ))}
            {!profiles.some(({ orgs }) => orgs.allow.includes(homeUrn)) && (
              <Notice tone="warning">{words.needsHome(home.name)}</Notice>
            )}
            {problem && <FieldProblem>{form.failure ? problem : words.incomplete}</FieldProblem>}
            <Row>
              <Button
                size="small"
                icon={<Add16Regular />}
                disabled={profiles.length >= MAX_PROFILES}
                onClick={() => form.change({ profiles: [...profiles, newProfile(homeUrn)] })}
              >
                {words.addProfile}
              </Button>
              <Muted>{words.profilesHint}</Muted>
            </Row>
          </>
        );
      }}
    </Loaded>
  );
}

interface ProfileFieldsProps {
  position: number;
  profile: ProfileDraft;
  /** The organisation, and its children. */
  family: ResponseOf<typeof describeOrganisation>;
  offeredRoles: Role[];
  change: (changed: Partial<ProfileDraft>) => void;
  remove?: () => void;
}

export function ProfileFields({
  position,
  profile,
  family: { organization: home, children },
  offeredRoles,
  change,
  remove,
}: ProfileFieldsProps): ReactElement {
  const { orgs, roles, conditions } = profile;
  const { timeZone } = useServices().clock;
  const homeUrn = orgUrn(home.orgKey);
  const orgChoices = [
    { value: homeUrn, label: home.name },
    ...(children.length > 0 ? [{ value: homeUrn + CHILDREN, label: words.allChildren }] : []),
    ...children.map(({ orgKey, name }) => ({ value: orgUrn(orgKey), label: name })),
  ];
  const roleChoices = offeredRoles
    .filter(({ urn }) => suitsProfile(urn))
    .map(({ urn, name }) => ({ value: urn, label: name }));

  return (
    <Frame role="group" aria-label={words.profile(position)}>
      <Stack $gap={8}>
        <Row>
          <strong>{words.profile(position)}</strong>
          <Spacer />
          <Switch
            label={words.enabled}
            checked={!conditions.disabled}
            onChange={(_, { checked }) =>
              change({ conditions: { ...conditions, disabled: !checked } })
            }
          />
          {remove && (
            <IconButton
              label={words.removeProfile(position)}
              icon={<Delete16Regular />}
              onClick={remove}
            />
          )}
        </Row>
        <CheckboxField
          label={words.organisations}
          choices={withSaved(orgChoices, orgs.allow)}
          values={orgs.allow}
          change={(allow) => change({ orgs: { ...orgs, allow } })}
        />
        {orgs.deny.length > 0 && <Muted>{words.except(orgs.deny)}</Muted>}
        <CheckboxField
          label={words.roles}
          choices={withSaved(roleChoices, roles)}
          values={roles}
          change={(chosen) => change({ roles: chosen })}
        />
        <FieldPair>
          <TextField
            type="date"
            label={words.lastDay}
            hint={words.lastDayHint}
            value={lastDayOf(conditions.expiration, timeZone)}
            change={(day) =>
              change({ conditions: { ...conditions, expiration: expirationOn(day, timeZone) } })
            }
          />
        </FieldPair>
      </Stack>
    </Frame>
  );
}

/** What a script has put in a profile is shown too, so that nothing is granted unseen. */
function withSaved(choices: Choices, saved: string[]): Choices {
  const unlisted = saved.filter((urn) => !choices.some(({ value }) => value === urn));
  return [...choices, ...unlisted.map((urn) => ({ value: urn, label: urn }))];
}

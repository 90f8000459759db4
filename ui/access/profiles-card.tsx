import type { ReactElement } from 'react';
import {
  CHILDREN,
  createProfile,
  deleteProfile,
  MAX_PROFILES,
  updateProfile,
  type GrantView,
  type Profile,
} from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import {
  organisationNamesMachine,
  orgKeyIn,
  profileRemoval,
  profileSwitch,
} from '../../machines/access/grants.machine';
import { Card } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Muted, Paragraph, Row, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { Expiry, nameRoles } from './grant-cells';
import { ProfileDialog } from './grant-dialogs';
import { grantMessages as words } from './grant-messages';
import { accessMessages } from './messages';

const { labels, profiles: profileWords } = words;

interface ProfilesCardProps {
  grant: GrantView;
  roles: Role[];
  mayManage: boolean;
}

export function ProfilesCard({ grant, roles, mayManage }: ProfilesCardProps): ReactElement {
  const { principal, profiles } = grant;
  const positionOf = (profile: Profile): number => profiles.indexOf(profile) + 1;
  const add = mayManage && profiles.length < MAX_PROFILES && (
    <DialogButton
      requires={createProfile.access}
      dialog={(close) => <ProfileDialog grant={grant} roles={roles} close={close} />}
    >
      {accessMessages.addProfile}
    </DialogButton>
  );
  const controls = (profile: Profile): ReactElement => (
    <Row>
      <ChangeSwitch
        hidesLabel
        label={profileWords.enable(positionOf(profile))}
        isOn={!profile.conditions.disabled}
        requires={updateProfile.access}
        change={(isOn) => profileSwitch(principal, profile, isOn)}
      />
      <ConfirmButton
        requires={deleteProfile.access}
        size="small"
        question={() => ({
          title: accessMessages.removeProfile(positionOf(profile)),
          confirmLabel: profileWords.remove,
          change: profileRemoval(principal, profile),
          success: profileWords.removed,
          children: <Paragraph>{profileWords.removeDetail}</Paragraph>,
        })}
      >
        {profileWords.remove}
      </ConfirmButton>
    </Row>
  );

  return (
    <Card title={accessMessages.byProfiles} actions={add}>
      <RowsTable
        rows={profiles}
        keyOf={({ profile_uuid }) => profile_uuid}
        empty={profileWords.none}
        columns={{
          [accessMessages.organisations]: ({ orgs }) => (
            <Organisations key={JSON.stringify(orgs)} {...orgs} />
          ),
          [accessMessages.roles]: (profile) => nameRoles(profile.roles, roles),
          [labels.ends]: ({ conditions }) => <Expiry time={conditions.expiration} />,
          [accessMessages.enabled]: mayManage
            ? controls
            : ({ conditions }) => words.isEnabled(!conditions.disabled),
        }}
      />
    </Card>
  );
}

function Organisations({ allow, deny }: Profile['orgs']): ReactElement {
  const known = useResource(organisationNamesMachine, [...allow, ...deny].map(orgKeyIn)).data;
  function nameOf(urn: string): string {
    const key = orgKeyIn(urn);
    const name = known?.organizations.find(({ orgKey }) => orgKey === key)?.name ?? key;
    return urn.endsWith(CHILDREN) ? words.childrenOf(name) : name;
  }
  return (
    <Stack $gap={0}>
      <Reported value={allow.map(nameOf).join(', ')} />
      {deny.length > 0 && <Muted>{accessMessages.except(deny.map(nameOf))}</Muted>}
    </Stack>
  );
}

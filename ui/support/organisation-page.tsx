import { CheckmarkCircle24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { getDeprovisionStatus } from '../../api/support/deprovision';
import type { OrganisationView } from '../../api/support/organisations';
import { linkInto } from '../../machines/session/organisation-links';
import { deprovisionMachine } from '../../machines/support/deprovision.machine';
import { organisationMachine } from '../../machines/support/organisations.machine';
import {
  ORGANISATION_TABS,
  organisationLink,
  ORGANISATIONS_PATH,
  type OrganisationTab,
} from '../../machines/support/pages';
import { CatalogueCard, EntitlementsCard, OverviewCard, RequestsCard } from '../entitlements/cards';
import { EntitlementManager } from '../entitlements/entitlement-manager';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { CardColumns } from '../kit/card';
import { revealControls } from '../kit/format';
import { Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { EmptyState, Loaded } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { CanariesCard } from './canaries';
import { DeprovisionCard } from './deprovision';
import { EngineTab } from './engine';
import { FlagsCard } from './flags';
import { InternalSettingsCard } from './internal-settings';
import { KitsCard } from './kits';
import { supportMessages } from './messages';
import { OrganisationStatus } from './organisation-status';
import { DetailsCard, ProvidersCard, SampleCard, UsersCard } from './overview-cards';
import { RetentionCard } from './retention';

const { organisation: words, deprovision, enter } = supportMessages;

const PARENT = { title: supportMessages.title, path: ORGANISATIONS_PATH };
const PROVIDER_TABS = ['overview', 'entitlements'] as const;

export default function OrganisationPage(): ReactElement {
  const { key = '', tab: wanted } = useParams();
  const isSupport = useCan(getDeprovisionStatus.access);
  const tab = (isSupport ? ORGANISATION_TABS : PROVIDER_TABS).find((name) => name === wanted);
  if (!tab) return <Redirect replace to={organisationLink(key)} />;
  const View = isSupport ? SupportView : ProviderView;
  return <View key={key} orgKey={key} tab={tab} />;
}

interface ViewProps {
  orgKey: string;
  tab: OrganisationTab;
}

function ProviderView({ orgKey, tab }: ViewProps): ReactElement {
  return (
    <Frame orgKey={orgKey} tabs={PROVIDER_TABS}>
      {(organisation) =>
        tab === 'overview' ? (
          <DetailsCard organisation={organisation} />
        ) : (
          <EntitlementsCard org={orgKey} />
        )
      }
    </Frame>
  );
}

/** The removal is followed from here, since the organisation's own cards go when it does. */
function SupportView({ orgKey, tab }: ViewProps): ReactElement {
  const removal = useFlow(deprovisionMachine, { orgKey });
  const goneName = useSelector(
    removal,
    (state) => state.matches('deprovisioned') && state.context.status?.org_name,
  );
  if (goneName) {
    return (
      <Page parent={PARENT} title={revealControls(goneName)}>
        <EmptyState
          icon={<CheckmarkCircle24Regular />}
          title={deprovision.gone(goneName)}
          detail={deprovision.goneDetail}
        >
          <LinkButton to={ORGANISATIONS_PATH}>{deprovision.back}</LinkButton>
        </EmptyState>
      </Page>
    );
  }

  const contents: Record<OrganisationTab, (organisation: OrganisationView) => ReactNode> = {
    overview: (organisation) => (
      <CardColumns>
        <Stack>
          <DetailsCard organisation={organisation} />
          <UsersCard organisation={organisation} />
        </Stack>
        <Stack>
          {organisation.kind === 'CUSTOMER' && <ProvidersCard organisation={organisation} />}
          <SampleCard organisation={organisation} />
          {organisation.kind !== 'SUPPORT' && (
            <DeprovisionCard actor={removal} organisation={organisation} />
          )}
        </Stack>
      </CardColumns>
    ),
    entitlements: ({ org_key, mode }) => (
      <>
        <EntitlementManager org={org_key} isTrial={mode === 'TRIAL'} />
        <CardColumns $widths="minmax(0, 2fr) minmax(0, 3fr)">
          <OverviewCard org={org_key} />
          <CatalogueCard />
        </CardColumns>
        <RequestsCard org={org_key} />
      </>
    ),
    configuration: ({ org_key }) => (
      <CardColumns>
        <Stack>
          <FlagsCard org_key={org_key} />
          <RetentionCard org_key={org_key} />
        </Stack>
        <Stack>
          <KitsCard org_key={org_key} />
          <InternalSettingsCard org_key={org_key} />
          <CanariesCard org_key={org_key} />
        </Stack>
      </CardColumns>
    ),
    engine: ({ org_key }) => <EngineTab org_key={org_key} />,
  };
  return (
    <Frame orgKey={orgKey} tabs={ORGANISATION_TABS}>
      {contents[tab]}
    </Frame>
  );
}

interface FrameProps {
  orgKey: string;
  tabs: readonly OrganisationTab[];
  children: (organisation: OrganisationView) => ReactNode;
}

function Frame({ orgKey, tabs, children }: FrameProps): ReactElement {
  const resource = useResource(organisationMachine, { org_key: orgKey });
  const { data: shown } = resource;
  const titles = Object.fromEntries(
    tabs.map((tab) => [organisationLink(orgKey, tab), words.tabs[tab]]),
  );
  return (
    <Page
      parent={PARENT}
      title={shown ? revealControls(shown.name) : words.title}
      badges={shown && <OrganisationStatus status={shown.status} />}
      actions={shown && <LinkButton to={linkInto(shown.org_key)}>{enter.button}</LinkButton>}
    >
      <PageTabs label={words.title} titles={titles} />
      <Loaded resource={resource}>{children}</Loaded>
    </Page>
  );
}

import { Add20Regular, Target24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { Hunt } from '../../api/mdr/hunts';
import { huntCreationMachine } from '../../machines/mdr/hunt-creation.machine';
import { huntSearchMachine } from '../../machines/mdr/hunts.machine';
import { ChangeButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { formatNumber } from '../kit/format';
import { JobNotice } from '../kit/job-notice';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { HuntStatusBadge } from './badges';
import { alertCountOf, describeTimeframe, huntFieldWords, huntMessages } from './hunt-messages';
import { HuntDetails } from './hunt-panel';

const HuntDialog = lazy(() => import('./hunt-dialog'));

const { labels } = huntMessages;

const huntTable: TableSpec<Hunt> = {
  id: 'threat-hunts',
  label: huntMessages.title,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 180,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    {
      id: 'threat_hunt_status',
      label: labels.status,
      width: 116,
      cell: (hunt) => <HuntStatusBadge status={hunt.threat_hunt_status} />,
    },
    {
      id: 'alert_count',
      label: labels.alerts,
      width: 72,
      cell: (hunt) => formatNumber(alertCountOf(hunt)),
    },
    {
      id: 'target',
      label: labels.target,
      width: 170,
      isUnsorted: true,
      cell: ({ report_name, ioc }) => <Reported value={report_name ?? ioc} />,
    },
    {
      id: 'org_name',
      label: labels.customers,
      width: 104,
      cell: (hunt) => <Reported value={huntMessages.reach(hunt)} />,
    },
    {
      id: 'created_timestamp',
      label: labels.created,
      width: 190,
      cell: ({ created_timestamp }) => <Time value={created_timestamp} />,
    },
    {
      id: 'created_by',
      label: labels.createdBy,
      width: 170,
      isHiddenAtFirst: true,
      cell: ({ created_by }) => describeActor(created_by),
    },
    {
      id: 'timeframe',
      label: labels.timeframe,
      width: 120,
      isHiddenAtFirst: true,
      isUnsorted: true,
      cell: ({ timeframe }) => describeTimeframe(timeframe),
    },
  ],
};

export default function HuntsPage(): ReactElement {
  const search = useSearch(huntSearchMachine);
  const { page, openId, send } = search;
  const creation = useFlow(huntCreationMachine, { describe: huntMessages.started });
  const form = useSelector(creation, ({ children }) => children.form);
  const state = useSelector(creation, ({ value }) => value);

  const add = (
    <ChangeButton
      requires={changesManaged}
      appearance="primary"
      icon={<Add20Regular />}
      disabledFocusable={state === 'tracking'}
      onClick={() => creation.send({ type: 'hunt.requested' })}
    >
      {huntMessages.form.open}
    </ChangeButton>
  );
  return (
    <Page title={huntMessages.title} subtitle={huntMessages.subtitle} actions={add}>
      <SearchLayout
        {...search}
        queryBar={huntMessages.query}
        fieldWords={huntFieldWords}
        notices={<JobNotice state={state} working={huntMessages.starting} send={creation.send} />}
      >
        <Results
          {...search}
          spec={huntTable}
          describeTotal={huntMessages.total}
          empty={<EmptyState icon={<Target24Regular />} {...huntMessages.empty} />}
        />
        {openId && (
          <SidePanel
            label={huntMessages.panel.label}
            ids={page?.results.map(({ id }) => id) ?? []}
            openId={openId}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <HuntDetails key={openId} huntId={openId} />
          </SidePanel>
        )}
      </SearchLayout>
      <Suspense>{form && <HuntDialog form={form} />}</Suspense>
    </Page>
  );
}

import { ClipboardTask24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import type { BenchmarkSet } from '../../api/compliance/benchmark-sets';
import { updateComplianceSettings } from '../../api/compliance/settings';
import { settingsMachine } from '../../machines/compliance/details.machine';
import { setSearchMachine } from '../../machines/compliance/lists.machine';
import { setPage } from '../../machines/compliance/pages';
import type { TableSpec } from '../kit/columns';
import { DialogButton } from '../kit/dialog-button';
import { formatShortTime } from '../kit/format';
import { Muted } from '../kit/layout';
import { FailureNotice } from '../kit/notice';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { describeSchedule } from '../kit/schedule-messages';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { BundleUpdates } from './bundle-updates';
import { SetState, Share } from './cells';
import { complianceMessages as words } from './messages';

const ScheduleDialog = lazy(() => import('./schedule-dialog'));

const { labels, schedule } = words;

const table: TableSpec<BenchmarkSet> = {
  id: 'benchmark-sets',
  label: words.title,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 200,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    {
      id: 'enabled',
      label: labels.status,
      width: 100,
      cell: ({ enabled }) => <SetState enabled={enabled} />,
    },
    {
      id: 'compliance_percentage',
      label: labels.compliance,
      width: 140,
      cell: (set) => <Share percentage={set.compliance_percentage} />,
    },
    {
      id: 'os_family',
      label: labels.systems,
      width: 200,
      cell: (set) => set.supported_os_info.map(({ os_name }) => os_name).join(', '),
    },
    { id: 'type', label: labels.kind, width: 90, cell: ({ type }) => type },
    { id: 'version', label: labels.version, width: 90, cell: ({ version }) => version },
    {
      id: 'update_time',
      label: labels.updated,
      width: 160,
      cell: ({ update_time }) => <Time value={update_time} isShort />,
    },
  ],
};

export default function SetsPage(): ReactElement {
  const search = useSearch(setSearchMachine);
  const send = useRowLinks(search.send, (id) => setPage(id).path);
  const { data: settings, failure } = useResource(settingsMachine, undefined);
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        settings && (
          <DialogButton
            requires={updateComplianceSettings.access}
            dialog={(close) => <ScheduleDialog settings={settings} close={close} />}
          >
            {schedule.button}
          </DialogButton>
        )
      }
    >
      {failure && <FailureNotice failure={failure} />}
      <BundleUpdates />
      <SearchLayout {...search} queryBar={words.sets.query}>
        <Results
          {...search}
          send={send}
          spec={table}
          describeTotal={words.sets.total}
          status={
            settings && (
              <Muted>
                {describeSchedule({
                  rrule: settings.scan_schedule,
                  timezone: settings.scan_timezone,
                })}
                {' · '}
                {settings.next_scan_time
                  ? schedule.next(formatShortTime(settings.next_scan_time))
                  : schedule.idle}
              </Muted>
            )
          }
          empty={<EmptyState icon={<ClipboardTask24Regular />} {...words.sets.empty} />}
        />
      </SearchLayout>
    </Page>
  );
}

import type { DEVICE_STATUSES } from '../../machines/dashboard/fleet-widgets.machine';
import type { WidgetId } from '../../machines/dashboard/layout-rules';
import type { SetupStepName } from '../../machines/dashboard/setup-steps.machine';
import type { Section } from '../../machines/inventory/sections';
import { formatCount, formatNumber } from '../kit/format';

export const dashboardMessages = {
  title: 'Dashboard',
  widgets: {
    alerts: 'Alerts',
    prevented: 'Prevented actions',
    topDevices: 'Top devices',
    topReports: 'Top reports',
    topUsers: 'Top users',
    topTechniques: 'Top ATT&CK techniques',
    deviceStatus: 'Device status',
    compute: 'Compute resources',
    vulnerabilities: 'Vulnerabilities',
    threats: 'Threat intelligence',
    indicators: 'Attack indicators',
    reputations: 'Processes by reputation',
    setup: 'Getting started',
  } satisfies Record<WidgetId, string>,
  filters: {
    label: 'Dashboard filters',
    severity: 'Minimum severity',
    atLeast: (severity: number) => `Severity ${severity} and up`,
    policy: 'Policy',
    anyPolicy: 'All policies',
    otherPolicy: (id: string) => `Policy ${id}`,
    closed: 'Include closed',
    grouped: 'Group by threat',
    reset: 'Reset filters',
    wasReset: 'The server could not read the dashboard’s filters, so they were reset.',
  },
  layout: {
    arrange: 'Customise',
    done: 'Done',
    add: 'Add widget',
    reset: 'Reset layout',
    hint: 'Drag a widget by its title, or resize it by its corner. Both also take the arrow keys.',
    move: (widget: string) => `Move ${widget}`,
    resize: (widget: string) => `Resize ${widget}`,
    remove: (widget: string) => `Remove ${widget}`,
    empty: { title: 'The dashboard has no widgets', detail: 'Choose Customise, and add some.' },
  },
  count: (count: number, isGrouped: boolean) => formatCount(count, isGrouped ? 'threat' : 'alert'),
  prevented: (count: number, isGrouped: boolean) =>
    isGrouped ? `${formatCount(count, 'threat')} prevented` : `${formatNumber(count)} prevented`,
  bar: (time: string, count: string) => `${time}: ${count}`,
  cell: (row: string, column: string, count: number) => `${row}, ${column}: ${formatNumber(count)}`,
  nothing: 'Nothing to rank',
  nothingPrevented: 'Nothing was blocked in this time',
  quiet: {
    title: 'No alerts need attention',
    detail: 'To raise some, import a recording, search it, and save the query as a watchlist.',
    action: 'Import a recording',
  },
  reputations: { PUP: 'Potentially unwanted' } as Partial<Record<string, string>>,
  type: 'Type',
  sections: {
    endpoints: 'Endpoints',
    workloads: 'Workloads',
    vdis: 'Virtual desktops',
    aws: 'AWS',
    azure: 'Azure',
    gcp: 'GCP',
  } satisfies Record<Section, string>,
  statuses: {
    ACTIVE: 'Active',
    INACTIVE: 'Inactive',
    QUARANTINE: 'Quarantined',
    BYPASS: 'Bypass',
  } satisfies Record<(typeof DEVICE_STATUSES)[number], string>,
  compute: { columns: ['No sensor', 'Eligible'], none: 'No kind of machine is being discovered' },
  vulnerabilities: {
    columns: ['Active', 'Devices'],
    exposed: (count: number) => `${formatNumber(count)} vulnerable`,
    monitored: (count: number) => formatCount(count, 'monitored device'),
    of: 'of',
    simulated: 'Severities are simulated',
  },
  threats: {
    source: 'From CISA KEV',
    devices: (count: number) => formatCount(count, 'device'),
  },
  setup: {
    progress: (done: number, all: number) => `${done} of ${all} done`,
    done: 'Done',
    toDo: 'To do',
    steps: {
      sensor: 'Enrol a simulated sensor',
      policy: 'Create a policy of your own',
      watchlist: 'Alert on a watchlist',
      notification: 'Add a notification rule',
      recording: 'Import a recording to hunt in',
    } satisfies Record<SetupStepName, string>,
  },
};

import { MAX_HUNT_ALERTS, type PreviewStats } from '../../api/mdr/hunt-previews';
import { HUNT_STATUSES, type Hunt } from '../../api/mdr/hunts';
import { describeActor } from '../kit/describe-actor';
import type { FieldWords } from '../kit/field-words';
import { formatCount, formatNumber } from '../kit/format';
import { kitMessages } from '../kit/messages';
import { verdictMessages, wordFor } from './verdict-messages';

const alerts = (count: number): string => formatCount(count, 'alert');
const customers = (count: number): string => formatCount(count, 'customer');

export function alertCountOf({ orgs }: Hunt): number {
  return orgs.reduce((sum, { alert_count }) => sum + alert_count, 0);
}

export function describeTimeframe(timeframe: string): string {
  if (timeframe === 'custom') return 'Chosen dates';
  return kitMessages.time.windows.get(timeframe) ?? kitMessages.time.otherWindow(timeframe);
}

export const huntMessages = {
  title: 'Threat hunts',
  subtitle: 'Search your customers’ processes, and raise an alert for each match',
  total: (count: number) => formatCount(count, 'hunt'),
  query: { label: 'Search hunts', placeholder: 'Search names, reports, IOCs and customers' },
  empty: { title: 'No hunts yet', detail: 'Start one from a feed report or an IOC.' },
  starting: 'The hunt is raising its alerts…',
  started: (hunt: Hunt) => `“${hunt.name}” raised ${alerts(alertCountOf(hunt))}.`,
  reach: ({ all_orgs, orgs }: Hunt) =>
    all_orgs
      ? `All (${formatNumber(orgs.length)})`
      : orgs.map(({ org_name }) => org_name).join(', '),

  labels: {
    name: 'Name',
    status: 'Status',
    target: 'Looks for',
    report: 'Report',
    ioc: 'IOC',
    customers: 'Customers',
    customer: 'Customer',
    alerts: 'Alerts',
    matches: 'Matches',
    suppressed: 'Suppressed',
    timeframe: 'Time frame',
    createdBy: 'Created by',
    created: 'Created',
    endedBy: 'Ended by',
    severity: 'Severity',
    rules: 'Rules applied',
  },

  form: {
    open: 'Add hunt',
    title: 'Add a threat hunt',
    confirm: 'Create hunt',
    description: 'Description for customers',
    source: 'Hunt for',
    sources: { report: 'A feed report', ioc: 'An IOC' },
    feed: 'Feed',
    iocHint: 'A process query, or a hash, address or domain by itself.',
    appliesRules: 'Apply suppression rules to its alerts',
  },

  preview: {
    title: 'Preview',
    start: 'Preview',
    again: 'Preview again',
    stop: 'Stop',
    hint: 'Counts the matching processes in each customer. It raises nothing.',
    incomplete: 'Choose what to hunt for, and where.',
    starting: 'Starting the preview…',
    counting: 'Counting…',
    total: (matches: number, found: number, searched: number) =>
      `${formatCount(matches, 'match', 'matches')} in ${formatNumber(found)} of ${customers(searched)}.`,
    capped: `A hunt raises at most ${alerts(MAX_HUNT_ALERTS)} in one customer, for the newest matches.`,
    timedOut: 'The preview took too long, and was stopped. Try a shorter time frame.',
    ended: 'The server ended the preview before it had finished.',
    statuses: {
      NEW: 'Waiting',
      IN_PROGRESS: 'Counting',
      COMPLETED: 'Done',
      CANCELLED: 'Not counted',
      FAILED: 'Not counted',
    } satisfies Record<PreviewStats['job_status'], string>,
  },

  panel: {
    label: 'Threat hunt',
    tabs: { summary: 'Summary', notes: 'Internal notes' },
    overdue: 'This hunt is still raising its alerts',
    viewAlerts: (count: number) => `View ${alerts(count)}`,
    results: 'Results',
    failedIn: 'The hunt failed here',
    outcome: 'Outcome',
    about: 'About',
    yes: 'Yes',
    no: 'No',
    noteHint: 'Customers never see these.',
    noteDeletion: 'Nothing else about the hunt changes.',
  },

  ending: {
    open: { complete: 'Complete…', cancel: 'Cancel hunt…' },
    title: {
      complete: (name: string) => `Complete “${name}”`,
      cancel: (name: string) => `Cancel “${name}”`,
    },
    confirm: { complete: 'Complete hunt', cancel: 'Cancel hunt' },
    detail: {
      complete: (count: number) =>
        `This closes whichever of its ${alerts(count)} are still open. Those without a determination of their own take this one.`,
      cancel: (count: number) =>
        `This closes whichever of its ${alerts(count)} are still open. Those without a determination of their own become “Not reviewed”.`,
    },
    customerHint: 'Optional. Every customer in the hunt sees it.',
    done: { complete: 'The hunt is complete.', cancel: 'The hunt is cancelled.' },
  },
};

const { labels } = huntMessages;

export const huntFieldWords: FieldWords = {
  threat_hunt_status: {
    label: labels.status,
    value: (status) => wordFor(verdictMessages.huntStatuses, status),
    order: HUNT_STATUSES,
  },
  org_name: { label: labels.customer },
  org: { label: labels.customer },
  created_by: { label: labels.createdBy, value: describeActor },
  report_name: { label: labels.report },
  ioc: { label: labels.ioc },
  timeframe: { label: labels.timeframe, value: describeTimeframe },
};

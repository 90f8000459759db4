import type { AnyStateMachine } from 'xstate';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { longPollSamples, searchJobSamples } from '../investigate/samples';
import { lookupSamples, pollSamples, resourceSamples } from '../kit/chart-samples';
import {
  done,
  failed,
  samplesFor,
  SERVER_ERROR,
  type AnySamples,
  type CatalogueEntry,
} from '../kit/samples';
import { binaryDetailsMachine } from './binary-details.machine';
import {
  binaryDevicesMachine,
  firstSignatureMachine,
  hashPollMachine,
  prevalenceMachine,
} from './lookups.machine';
import { analysisPollMachine, sandboxMachine } from './sandbox.machine';
import {
  binaryAlertsMachine,
  deviceSummaryMachine,
  pathSummaryMachine,
  sandboxHistoryMachine,
  sandboxReportMachine,
  reputationMachine,
  signatureSummaryMachine,
} from './summaries.machine';

const hash = 'ab'.repeat(32);
const nothing = { results: [], num_found: 0 };
const absent = notFound('The binary');
const forbidden = new ApiError(403, 'NOT_ENTITLED', 'This organisation lacks the product.');
const [queued, completed] = ['QUEUED', 'COMPLETED'].map((status) => ({ results: [{ status }] }));

const detailsSamples = samplesFor<typeof binaryDetailsMachine>({
  starts: {
    'a SHA-256': { input: () => ({ hash }) },
    'an MD5': { input: () => ({ hash: hash.slice(32) }) },
  },
  events: [
    done('loadMetadata', { sha256: hash, file_name: 'a.exe' }),
    failed('loadMetadata', absent),
    done('loadSighting', { sha256: hash, seen_as: 'MODULE' }),
    failed('loadSighting', absent),
    failed('loadSighting', SERVER_ERROR),
  ],
});

const sandboxSamples = samplesFor<typeof sandboxMachine>({
  starts: { opened: { input: () => ({ hash }) } },
  events: [
    done('loadVerdict', { sha256: hash, verdict: 'MALICIOUS', score: 70 }),
    ...[absent, forbidden, SERVER_ERROR].map((error) => failed('loadVerdict', error)),
    done('request', { status: 'QUEUED' }),
    failed('request', badRequest('FILE_TOO_LARGE', 'The file is too large.')),
    failed('request', new ApiError(429, 'RATE_LIMITED', 'The sandbox is busy.')),
    done('analysisPoll', { ending: 'done', answer: completed }, 'completed'),
    done('analysisPoll', { ending: 'timedOut', answer: queued }, 'timed out'),
  ],
  key: ({ failure }) => failure !== undefined,
});

function entry(file: string, machine: AnyStateMachine, samples: AnySamples): CatalogueEntry {
  return { machine, source: `binaries/${file}.machine.ts`, samples };
}

export const binariesCatalogue: CatalogueEntry[] = [
  entry('binary-details', binaryDetailsMachine, detailsSamples),
  entry('sandbox', sandboxMachine, sandboxSamples),
  entry(
    'sandbox',
    analysisPollMachine,
    longPollSamples(pollSamples({ queued, completed }), 'queued', 30),
  ),
  entry('lookups', hashPollMachine, searchJobSamples),
  entry('lookups', prevalenceMachine, lookupSamples({ hash, source: 'processes' }, nothing)),
  entry('lookups', firstSignatureMachine, lookupSamples('row-1', nothing)),
  entry('lookups', binaryDevicesMachine, lookupSamples(hash, nothing)),
  ...[
    reputationMachine,
    signatureSummaryMachine,
    deviceSummaryMachine,
    pathSummaryMachine,
    binaryAlertsMachine,
    sandboxHistoryMachine,
    sandboxReportMachine,
  ].map((machine) => entry('summaries', machine, resourceSamples(hash, { sha256: hash }))),
];

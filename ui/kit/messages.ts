import type { DataOrigin } from '../../api/kit/origin';
import type { QueryReason } from '../../api/query/syntax';
import { formatNumber } from './format';

export const kitMessages = {
  product: 'Parapet',
  loading: 'Loading',
  retry: 'Try again',
  notSaved: 'The change could not be saved.',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
  unknown: '—',
  mayNotChange: 'You do not have permission to change this',
  readOnlyHint: 'Parapet is in read-only mode',
  support: 'Get support',
  notifications: 'Notifications',
  origins: { SIMULATED: 'Simulated', IMPORTED: 'Imported' } satisfies Record<DataOrigin, string>,

  failures: {
    generic: 'Something went wrong',
    tryLater: 'Try again later. If it keeps happening, ask for help. $SUPPORT',
    tooMany: 'Too many requests',
    tooManyDetail: 'Wait a moment, then try again. $SUPPORT',
    unavailable: 'The service is unavailable',
    unavailableDetail: 'The server cannot be reached just now. Try again shortly.',
    forbidden: 'You do not have permission',
    notFound: 'Not found',
    refused: 'The request was refused',
  },

  queryReasons: {
    INTERNAL_ERROR: 'The query could not be checked',
    INVALID_FIELD: 'Unknown field',
    FIELD_WITHOUT_VALUE: 'A value is missing',
    NO_PERMISSION: 'You may not search this field',
    TYPE_ERROR: 'Wrong kind of value',
    SYNTAX_ERROR: 'Syntax error',
    UNKNOWN: 'The query is not valid',
  } satisfies Record<QueryReason, string>,

  query: {
    search: 'Search',
    suggestions: 'Suggestions',
    at: (offset: number) => `at character ${offset + 1}`,
    fixTitle: 'The search was not run',
    fixDetail: 'Correct the query above and press Enter.',
  },

  time: {
    label: 'Time range',
    windows: new Map([
      ['-1h', 'Last hour'],
      ['-3h', 'Last 3 hours'],
      ['-1d', 'Last day'],
      ['-3d', 'Last 3 days'],
      ['-1w', 'Last week'],
      ['-2w', 'Last 2 weeks'],
      ['-1M', 'Last 30 days'],
      ['all', 'All time'],
    ]),
    otherWindow: (window: string) => `Last ${window.slice(1)}`,
    from: 'From',
    to: 'To',
    zone: (zone: string) => `Times are in ${zone}`,
    apply: 'Apply',
    backwards: 'The end must not be before the start.',
    searchAll: 'Search all time',
  },

  facets: {
    label: 'Filters',
    failed: 'The counts could not be loaded.',
    more: (count: number) => `Show ${count} more`,
    fewer: 'Show fewer',
    exclude: (value: string) => `Exclude ${value}`,
    remove: (chip: string) => `Remove filter ${chip}`,
    not: 'not',
    clear: 'Clear filters',
  },

  table: {
    actions: 'Actions',
    columns: 'Columns',
    resetColumns: 'Reset columns',
    resize: (column: string) => `Resize ${column}`,
    selectPage: 'Select this page',
    selectRow: (row: string) => `Select ${row}`,
    pageSize: 'Rows per page',
    previous: 'Previous page',
    next: 'Next page',
    range: (first: number, last: number, total: number) =>
      `${formatNumber(first)}–${formatNumber(last)} of ${formatNumber(total)}`,
    reachable: (count: number) => `Only the first ${formatNumber(count)} can be paged through.`,
    selected: (count: number) => `${formatNumber(count)} selected`,
    selectAll: (total: number) => `Select all ${formatNumber(total)} matching`,
    clearSelection: 'Clear selection',
    noMatch: 'Nothing matches this search',
    noMatchDetail: 'Try fewer filters, or a wider time range.',
    noMatchAtAll: 'Try other words, or fewer filters.',
    nothingInRange: 'Nothing in this time range',
    nothingInRangeDetail:
      'There may be more outside it. An imported recording, for one, keeps its own times.',
  },

  refresh: {
    now: 'Refresh',
    pause: 'Pause automatic refresh',
    resume: 'Resume automatic refresh',
    arrived: (count: number) => `${formatNumber(count)} new`,
  },

  panel: {
    previous: 'Previous row (k)',
    next: 'Next row (j)',
    widen: 'Widen panel',
    narrow: 'Narrow panel',
    close: 'Close panel',
  },

  pivot: {
    menu: (label: string) => `Actions for ${label}`,
    include: 'Filter by this',
    exclude: 'Exclude this',
    copy: 'Copy',
    copied: 'Copied.',
    notCopied: 'The browser did not allow copying.',
  },

  form: {
    required: 'This is required.',
    unchanged: 'Nothing has been changed yet.',
    tooLong: (max: number) => `Use at most ${formatNumber(max)} characters.`,
    tooShort: (min: number) => `Use at least ${formatNumber(min)} characters.`,
    outOfRange: (min: number, max: number) =>
      `Enter a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`,
    malformed: 'This is not in the expected form.',
    mismatch: 'This does not match.',
    typeToConfirm: (phrase: string) => `Type ${phrase} to confirm`,
  },

  job: {
    overdue: 'This is taking longer than expected. It may still finish.',
    recheck: 'Check again',
    outOfTries: 'The search did not finish within the retry limit',
  },

  graph: { zoomIn: 'Zoom in', zoomOut: 'Zoom out', fit: 'Fit to view' },

  files: {
    chooseFile: 'Choose a file',
    chooseFiles: 'Choose files',
    chooseFolder: 'Choose a folder',
  },

  upload: {
    confirm: 'Upload',
    drop: 'Drop a CSV file here',
    allOrNothing: 'If any row is wrong, nothing is applied.',
    noFile: 'Choose a file first.',
  },

  export: {
    button: 'Export',
    started: 'Export started.',
    timedOut: 'The export took too long. Try again with fewer rows.',
    failed: (cause: string) => `The export failed. ${cause}`,
    partTitle: 'Export part of this list?',
    part: (limit: number, total: number) =>
      `${formatNumber(total)} rows match, and an export holds the first ${formatNumber(limit)} in the current order. Narrow the search to reach the other ${formatNumber(total - limit)}.`,
    confirm: (limit: number) => `Export ${formatNumber(limit)} rows`,
  },

  severity: { low: 'Low', medium: 'Medium', high: 'High', critical: 'Critical' },
};

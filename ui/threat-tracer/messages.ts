import type { NodeType } from '../../api/threat-tracer/content';
import type { Exploration } from '../../api/threat-tracer/explorations';
import type { Edit } from '../../machines/threat-tracer/edits';
import type { Direction, Progress, Setback } from '../../machines/threat-tracer/ledger';
import { formatCount, formatNumber } from '../kit/format';

const nodes = (count: number): string => formatCount(count, 'node');
const edits = (count: number): string => formatCount(count, 'edit');

function subjectOf([first = '', ...others]: string[]): string {
  return others.length > 0 ? `${first} and ${formatNumber(others.length)} more` : first;
}

export const tracerMessages = {
  graphs: {
    title: 'Threat tracer',
    total: (count: number) => formatCount(count, 'graph'),
    query: { label: 'Search graphs', placeholder: 'A name, or a device, file or address in it' },
    create: 'New graph',
    empty: {
      title: 'No graphs yet',
      detail: 'Choose Trace on an alert, a process, a device or a hash, or start an empty graph.',
    },
    missing: {
      title: 'This graph does not exist',
      detail: 'It may have been deleted, or belong to another organisation.',
    },
    back: 'All graphs',
    edit: 'Edit graph',
    deleteTitle: 'Delete this graph?',
    deleteConfirm: 'Delete graph',
    deleted: 'Graph deleted.',
    notListed: 'The graphs could not be listed.',
    notLoaded: 'The graph could not be loaded.',
  },

  incidents: {
    title: 'Incidents',
    total: (count: number) => formatCount(count, 'incident'),
    query: { label: 'Search incidents', placeholder: 'A name, or a device, file or address in it' },
    create: 'New incident',
    empty: {
      title: 'No incidents yet',
      detail: 'Every graph is an incident. Choose Trace on an alert to start one.',
    },
    missing: {
      title: 'This incident does not exist',
      detail: 'It may have been deleted, or belong to another organisation.',
    },
    back: 'All incidents',
    edit: 'Edit incident',
    deleteTitle: 'Delete this incident?',
    deleteConfirm: 'Delete incident',
    deleted: 'Incident deleted.',
    notListed: 'The incidents could not be listed.',
    notLoaded: 'The incident could not be loaded.',
  },

  labels: {
    name: 'Name',
    description: 'Description',
    severity: 'Highest severity',
    nodes: 'Nodes',
    devices: 'Devices',
    alerts: 'Alerts',
    created: 'Created',
    createdBy: 'Created by',
    updated: 'Last changed',
    updatedBy: 'Changed by',
    actions: 'Actions',
    timeFrame: 'Time frame',
    threshold: 'Group threshold',
    type: 'Type',
    detail: 'Detail',
  },

  details: {
    open: 'Edit…',
    delete: 'Delete…',
    create: 'Create',
    save: 'Save',
    saved: 'Changes saved.',
    nameTaken: 'Another graph has this name.',
    nameFree: 'No other graph has this name.',
    timeFrameHint: 'Explorations look only within it.',
    thresholdHint: 'More like neighbours than this are drawn as one.',
    deleteDetail: (name: string, count: number) =>
      `${name} goes for everyone, as a graph and as an incident, with its ${nodes(count)}, activity, comments and notes. The alerts and devices in it are not changed.`,
  },

  incident: {
    openGraph: 'Open in threat tracer',
    about: 'About',
    graph: 'Graph',
    involved: 'Involved',
    nothingInvolved: 'The graph has no alert, device or user yet.',
    notes: 'Notes',
    history: 'History',
  },

  types: {
    DEVICE: 'Device',
    USER: 'User',
    PROCESS: 'Process',
    FILE: 'File',
    ADDRESS: 'Address',
    DOMAIN: 'Domain',
    ALERT: 'Alert',
  } satisfies Record<NodeType, string>,

  plurals: {
    DEVICE: 'devices',
    USER: 'users',
    PROCESS: 'processes',
    FILE: 'files',
    ADDRESS: 'addresses',
    DOMAIN: 'domains',
    ALERT: 'alerts',
  } satisfies Record<NodeType, string>,

  toolbar: {
    label: 'Graph tools',
    viewOnly: 'View only',
    asIncident: 'View as incident',
    add: 'Add node…',
    connect: 'Connect…',
    connectHint: 'Select two nodes to connect them',
    deleteSelection: 'Delete the selection (Delete)',
    undo: 'Undo (Ctrl+Z)',
    redo: 'Redo (Ctrl+Y)',
    arrange: 'Arrange',
    regroup: 'Group again',
    search: 'Find nodes',
    matches: (count: number) => `${formatNumber(count)} found`,
    list: 'List view',
    export: 'Export',
    png: 'As a PNG image',
    json: 'As JSON',
  },

  canvas: {
    label: 'Graph. The list view has the same nodes, for the keyboard',
    minimap: 'Minimap',
    grouped: 'Grouped',
    empty: {
      title: 'This graph is empty',
      detail: 'Add a node, or choose Trace on an alert, a process, a device or a hash.',
    },
  },

  list: {
    label: 'Nodes',
    edges: 'Edges',
    select: 'Selected',
    noMatch: 'No node matches this search.',
  },

  saving: {
    saved: 'Saved',
    unsaved: (count: number) => `Saving ${edits(count)}…`,
    rebasing: 'Catching up…',
    stalled: (count: number) => `${edits(count)} unsaved`,
    stalledDetail:
      'Someone else has changed this graph, and their version could not be fetched. Your edits are kept on this page.',
    lostWithGraph: (count: number) => `${edits(count)} of yours could not be saved.`,
    notUpdated: 'The graph could not be updated.',
    notExplored: 'The exploration could not be run.',
    viewNotSaved: 'The graph could not be updated with your pan and zoom.',
    leaveTitle: 'Leave with unsaved edits?',
    leaveDetail: (count: number) =>
      `${edits(count)} may be lost if you leave now. If you wait, the page is left as soon as all are saved.`,
    leave: 'Leave now',
  },

  setbacks: {
    title: 'Not saved',
    causes: {
      failure: 'failed, and was rolled back.',
      dependency: 'needed an edit that failed, and was rolled back with it.',
      conflict: 'no longer applies: something that it needed has been deleted.',
    } satisfies Record<Setback['cause'], string>,
    partOf: (edit: string) => `part of ${edit}`,
    reversals: { undo: 'undoing', redo: 'redoing' } satisfies Record<Direction, string>,
    edits: {
      add: (names) => `adding ${subjectOf(names)}`,
      delete: (names) => `deleting ${subjectOf(names)}`,
      move: (names) => `moving ${subjectOf(names)}`,
      arrange: () => 'arranging the graph',
      connect: ([from, to]) => `connecting ${from} to ${to}`,
      highlight: ([label]) => `changing the highlight of “${label}”`,
      explore: (names) => `exploring ${subjectOf(names)}`,
    } satisfies Record<Edit['kind'], (names: string[]) => string>,
  },

  add: {
    title: 'Add a node',
    find: 'Find',
    hints: {
      DEVICE: 'Part of its name, or its id.',
      USER: 'Part of an account, or any name.',
      PROCESS: 'Part of its path, or its GUID.',
      FILE: "Part of a program's path or SHA-256, or any full path or SHA-256.",
      ADDRESS: 'Part of an address that was contacted, or any whole address.',
      DOMAIN: 'Part of a domain that was contacted, or any domain.',
      ALERT: 'Part of its reason or its device, or its id.',
    } satisfies Record<NodeType, string>,
    results: 'Choose one to add it',
    none: 'Nothing of this type matches.',
    present: 'In the graph',
  },

  connect: {
    title: 'Connect two nodes',
    confirm: 'Connect',
    label: 'Label',
    usualLabel: 'related to',
    swap: 'Reverse the direction',
  },

  panel: {
    label: 'Graph details',
    selection: 'Selection',
    activity: 'Activity',
    hint: 'Select a node to see its details and explore from it.',
    pointerHint: 'Drag to pan and scroll to zoom. Hold Shift to select several nodes.',
    selected: (count: number) => `${formatNumber(count)} selected`,
    openGroup: 'Show each',
    explore: 'Explore',
    explorations: 'Explorations',
    edges: 'Edges',
    highlight: 'Highlight',
    from: 'From',
    to: 'To',
    onRecord: 'On record',
    unsaved: 'Its details will show once it is saved.',
    nothingRecorded: 'Nothing that you may read is recorded of it in this time frame.',
    open: {
      DEVICE: 'Open device',
      USER: 'Investigate',
      PROCESS: 'Process tree',
      FILE: 'Investigate',
      ADDRESS: 'Investigate',
      DOMAIN: 'Investigate',
      ALERT: 'Open alert',
    } satisfies Record<NodeType, string>,
  },

  evidence: {
    reason: 'Reason',
    status: 'Status',
    time: 'Time',
    device: 'Device',
    os: 'System',
    address: 'Address',
    policy: 'Policy',
    quarantined: 'Quarantined',
    yes: 'Yes',
    user: 'User',
    path: 'Path',
    cmdline: 'Command line',
    pid: 'Process id',
    sha256: 'SHA-256',
    reputation: 'Reputation',
    processes: 'Processes',
    devices: 'Devices',
    firstSeen: 'First seen',
    lastSeen: 'Last seen',
  },

  explorations: {
    CONTEXT: 'Device and user',
    PARENT: 'Parent',
    CHILDREN: 'Children',
    CONNECTIONS: 'Connections',
    FILES: 'Files',
    ALERTS: 'Alerts',
    SAME_THREAT: 'Same threat',
    DEVICES: 'Devices',
    PROCESSES: 'Processes',
    LOGONS: 'Logons',
  } satisfies Record<Exploration, string>,

  progress: {
    queued: 'Queued',
    running: 'Running',
    failed: 'Failed',
  } satisfies Record<Progress, string>,

  outcome: {
    nothing: 'Nothing found',
    found: (found: number, added: number) =>
      `${formatNumber(found)} found, ${formatNumber(added)} new`,
    partial: (found: number) => `First ${formatNumber(found)} only`,
  },

  activity: {
    query: { label: 'Search activity', placeholder: 'Words, or a user' },
    none: 'Nothing matches this search.',
    comment: 'Comment',
    add: 'Add comment',
    notAdded: 'The comment could not be added.',
    delete: 'Delete',
    deleteTitle: 'Delete this comment?',
    deleteDetail: 'The activity will say that you deleted a comment.',
    deleteConfirm: 'Delete comment',
    deleted: 'Comment deleted.',
    notDeleted: 'The comment could not be deleted.',
    newer: 'Newer',
    older: 'Older',
  },
};

/** The same records go by two names. */
export type Wording = typeof tracerMessages.graphs;

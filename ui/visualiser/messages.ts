import type { TriggerKind } from '../../machines/visualiser/chart';
import { formatCount } from '../kit/format';

export const visualiserMessages = {
  title: 'Machines',
  catalogue: {
    label: 'Catalogue',
    search: 'Search machines',
    placeholder: 'Machine, state or event',
    named: 'Named flows',
    charts: 'Kit charts and their instances',
    running: 'Running in the console',
    noMatch: 'No machine matches.',
  },
  notFound: { title: 'Machine not found', detail: 'Choose one from the catalogue.' },
  size: (states: number, transitions: number) =>
    `${formatCount(states, 'state')}, ${formatCount(transitions, 'transition')}`,
  instanceOf: (chart: string) => `Configured from the kit: ${chart}`,

  diagram: {
    views: { diagram: 'Diagram', table: 'Table' },
    label: (id: string) => `Diagram of ${id}. The table view has the same content.`,
    showActions: 'Actions',
    fit: 'Fit to the screen',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    expand: 'Hide the side panels',
    collapse: 'Show the side panels',
    export: 'Export',
    svg: 'SVG image',
    mermaid: 'Mermaid source',
  },

  table: {
    label: (id: string) => `States and transitions of ${id}`,
    state: 'State',
    trigger: 'On',
    target: 'Goes to',
    actions: 'Actions',
    anyState: '(any state)',
    stays: '(stays)',
    active: 'active',
    initial: 'initial',
    final: 'final',
    parallel: 'parallel',
    entry: 'entry',
    exit: 'exit',
    invokes: 'Invokes',
  },

  tabs: { simulate: 'Simulate', paths: 'Paths', live: 'Live', source: 'Source' },

  simulate: {
    hint: 'Nothing is sent: you play the user, the server and the clock.',
    start: 'Starting point',
    state: 'State',
    kinds: {
      event: 'Events',
      done: 'Results',
      error: 'Failures',
      after: 'Timers',
      always: '',
    } satisfies Record<TriggerKind, string>,
    finished: 'The machine has finished.',
    steps: 'Steps',
    started: 'start',
    position: (step: number, total: number) => `Step ${step} of ${total}`,
    context: 'Context',
    back: 'Step back',
    forward: 'Step forward',
    play: 'Play',
    pause: 'Pause',
    reset: 'Start again',
    copyLink: 'Copy a link to these steps',
  },

  paths: {
    summary: (count: number) =>
      `The model tests replay ${formatCount(count, 'path')}, generated from this machine. Choose one to play it.`,
    filter: 'Filter paths',
    label: 'Generated paths',
    heading: (number: number, end: string) => `${number}. Ends in ${end}`,
  },

  live: {
    none: 'No console is open',
    noneDetail:
      'Open the console in another tab of this browser, and its actors appear here as you use it.',
    open: 'Open a console tab',
    tab: 'Console tab',
    actors: 'Actors',
    timeline: 'Timeline',
    scrub: 'Position in the timeline',
    resume: 'Back to now',
    following: 'Following',
    privacy: 'Only the names of states and events are shared, never their data.',
    started: 'started',
    stopped: 'stopped',
    joined: 'watching began',
    console: 'console',
  },

  drawer: {
    title: "This page's machines",
    close: 'Close the machines',
    widen: 'Fill the window',
    narrow: 'Show the page again',
    openFull: 'Open in the visualiser',
  },
};

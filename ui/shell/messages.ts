import type { Entitlement } from '../../api/kit/access';
import type { Theme } from '../../machines/shell/theme.machine';

export const shellMessages = {
  navigation: 'Main',
  skip: 'Skip to the page',
  groups: {
    managed: 'Managed',
    monitor: 'Monitor',
    hunt: 'Hunt',
    respond: 'Respond',
    enforce: 'Enforce',
    inventory: 'Inventory',
    settings: 'Settings',
    support: 'Support',
    learn: 'Learn',
  },
  pages: {
    dashboard: 'Dashboard',
    alerts: 'Alerts',
    alertQueue: 'Alert queue',
    threatHunts: 'Threat hunts',
    suppressions: 'Suppressions',
    customers: 'Customers',
    watchlists: 'Watchlists',
    policies: 'Policies',
    reputation: 'Reputation',
    recommendations: 'Recommendations',
    deviceControl: 'Device control',
    investigate: 'Investigate',
    imports: 'Imports',
    threatTracer: 'Threat tracer',
    incidents: 'Incidents',
    liveQuery: 'Live query',
    liveResponse: 'Live response',
    allDevices: 'All devices',
    endpoints: 'Endpoints',
    workloads: 'Workloads',
    vdis: 'Virtual desktops',
    aws: 'AWS',
    azure: 'Azure',
    gcp: 'GCP',
    assetGroups: 'Asset groups',
    sensorGroups: 'Sensor groups',
    inbox: 'Inbox',
    sensors: 'Sensors',
    connectors: 'Connectors',
    forwarder: 'Event forwarder',
    notifications: 'Notifications',
    reports: 'Reports',
    entitlements: 'Entitlements',
    organisations: 'Organisations',
    machines: 'Machines',
    lab: 'Lab',
    reference: 'API reference',
    help: 'Help',
  },
  openConsole: 'Open the console',
  showMachines: "Show this page's machines",
  simulated: 'Sample data',
  simulatedHint:
    'The devices of this organisation are simulated. What you import is marked as imported.',
  readOnly: 'Read-only mode',

  theme: {
    label: 'Theme',
    names: { system: 'Match the system', light: 'Light', dark: 'Dark' } satisfies Record<
      Theme,
      string
    >,
  },

  organisation: {
    menu: (name: string) => `Organisation: ${name}`,
    products: 'Products',
    copyKey: 'Copy organisation key',
    entitlements: new Map<string, string>(
      Object.entries({
        'endpoint-defense': 'Endpoint defence',
        'threat-hunter': 'Threat hunter',
        'extended-detection': 'Extended detection',
        'managed-detection': 'Managed detection',
      } satisfies Record<Entitlement, string>),
    ),
  },

  user: { menu: (name: string) => `Account: ${name}`, signOut: 'Sign out' },

  notFound: {
    title: 'Page not found',
    headline: 'There is nothing at this address',
    detail: 'Check the link, or start again from the dashboard.',
    home: 'Go to the dashboard',
  },
  noPermission: {
    title: 'No permission',
    headline: 'This page is not open to you',
    permission: 'Your role does not include it. An administrator can change that.',
    entitlement: 'Your organisation is not entitled to the product that it belongs to.',
    flag: 'It is turned off for your organisation.',
  },
  crash: {
    title: 'Something went wrong',
    headline: 'This page could not be shown',
    detail: 'Nothing that was saved is lost, and the other pages still work.',
    reload: 'Reload',
  },

  help: {
    supportTitle: 'Getting support',
    support:
      'Parapet runs on your own machine or your team’s. When something fails, ask whoever runs the server: the cause is in its output. Tell them what you did, and when.',
    searchTitle: 'Searching',
    search:
      'Terms side by side must all match. AND, OR and NOT are written in capitals, and brackets group them.',
    examples: [
      ['process_name:powershell.exe', 'A file name, or any run of whole folders'],
      ['process_cmdline:"domain admins"', 'Words of a command line, in this order'],
      ['process_cmdline:\\-enc*', 'A wildcard within one word'],
      ['process_cmdline.raw:*-w\\ hidden*', 'A wildcard over the whole value'],
      ['parent_name:(winword.exe OR excel.exe)', 'Either value'],
      ['netconn_ipv4:203.0.113.0/24', 'A network'],
      ['netconn_count:[1 TO *] NOT process_publisher:*', 'A range, and a field that is absent'],
      ['process_name:/[a-z]{3}\\.exe/', 'A regular expression over one word'],
    ] satisfies [query: string, meaning: string][],
  },
};

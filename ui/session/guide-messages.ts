import type { Permission } from '../../api/kit/permissions';

interface Chapter {
  title: string;
  /** A reader without it is not shown the chapter. */
  permission: Permission;
  link: [path: string, label: string];
  steps: string[];
}

export const guideMessages = {
  subtitle: 'The tasks that your role allows, step by step',
  chapters: [
    {
      title: 'Work an alert',
      permission: 'org.alerts:READ',
      link: ['/alerts', 'Open alerts'],
      steps: [
        'Narrow the list with the facets, or with a query.',
        'Open a row to read why it was raised, and on which device.',
        'Leave a note, and close it with a reason. Tick rows to close many at once.',
      ],
    },
    {
      title: 'Find out what ran',
      permission: 'org.search.events:READ',
      link: ['/investigate', 'Open Investigate'],
      steps: [
        'Search for a process, such as process_name:powershell.exe. Help lists the syntax.',
        'Open a result to see its tree and its events.',
        'Any value’s menu can add it to the search, or exclude it.',
      ],
    },
    {
      title: 'Hunt in your own logs',
      permission: 'org.imports:CREATE',
      link: ['/imports', 'Open imports'],
      steps: [
        'Drop Sysmon or Windows event recordings on the page.',
        'When the import ends, its processes can be searched, and watchlists have raised their alerts.',
        'Imported evidence is marked as such, and nothing simulated is said of it.',
      ],
    },
    {
      title: 'Contain a device',
      permission: 'device.quarantine:EXECUTE',
      link: ['/inventory/endpoints', 'Open endpoints'],
      steps: [
        'Find the device, tick it, and quarantine it.',
        'The request waits in the inbox until the sensor checks in.',
      ],
    },
    {
      title: 'Bring a colleague in',
      permission: 'org.users:CREATE',
      link: ['/settings/users', 'Open users'],
      steps: [
        'Add the user with a role. You can give only what you hold yourself.',
        'They choose a password from the invitation, which works once, for 7 days.',
        'To see the console as they will, emulate their role from the roles page.',
      ],
    },
    {
      title: 'Protect sign-in',
      permission: 'org.security:UPDATE',
      link: ['/settings/security', 'Open sign-in security'],
      steps: [
        'Require an authenticator app. Each user enrols at their next sign-in.',
        'Or connect your identity provider by SAML, and try it beside passwords.',
        'Once it works, the migration turns passwords off.',
      ],
    },
    {
      title: 'See who did what',
      permission: 'org.audits:READ',
      link: ['/settings/auditlog', 'Open the audit log'],
      steps: [
        'Every sign-in and change is there, with its actor, address and time. Failures are flagged.',
        'Export a search, or have a collector read the queue with an API key.',
      ],
    },
    {
      title: 'Look after your account',
      permission: 'org.info:READ',
      link: ['/account', 'Open your account'],
      steps: [
        'Change your password, locale and time zone, and see what you may do.',
        'If your session ends while you work, sign in again: what you typed is still there.',
      ],
    },
  ] satisfies Chapter[],
};

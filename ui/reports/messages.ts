import { PLACEHOLDERS } from '../../api/reports/reports';

export const reportMessages = {
  title: 'Reports',
  address: 'Email address',
  recipients: {
    title: 'Threat report recipients',
    hint: "On the first of each month they are sent the last month's figures.",
    none: 'Nobody is sent the report.',
    add: 'Add recipient',
    edit: 'Edit',
    editTitle: 'Edit the recipient',
    save: 'Save',
    saved: 'The recipient was saved.',
    remove: 'Remove…',
    removeTitle: (address: string) => `Remove ${address}?`,
    removeDetail: 'They will be sent no more reports.',
    removeConfirm: 'Remove',
    removed: 'The recipient was removed.',
  },
  settings: {
    title: 'Settings',
    companyName: 'Name the company in reports',
    announcements: 'Announce new sensor versions in the console',
  },
  template: {
    title: "Template for your customers' reports",
    builtIn: 'This is the built-in one.',
    uploaded: (time: string) => `Uploaded ${time}.`,
    upload: 'Upload…',
    uploadTitle: 'Upload a template',
    file: 'HTML file',
    fileHint: `In UTF-8, up to 200 kB. It may hold ${PLACEHOLDERS.map((name) => `{{${name}}}`).join(', ')}.`,
    confirm: 'Upload',
    done: 'The template was uploaded.',
  },
  test: {
    button: 'Send a test…',
    title: 'Send a test report',
    customer: 'With the last 30 days of',
    send: 'Send',
    outcomes: {
      SENT: (subject: string) => `“${subject}” was sent.`,
      OUTBOX: (subject: string) =>
        `“${subject}” was written to the server's outbox, since no mail server is set.`,
    },
  },
};

import { extend, product, service } from './blueprint';

const system32 = (name: string): string => `c:\\windows\\system32\\${name}.exe`;
const programFiles = (path: string): string => `c:\\program files\\${path}.exe`;
const officeProgram = (name: string): string =>
  programFiles(`microsoft office\\root\\office16\\${name}`);

const HOME = 'c:\\users\\{user}';
const EXPLORER = 'c:\\windows\\explorer.exe';
const SERVICES = system32('services');
const WININIT = system32('wininit');
const SENSOR = programFiles('parapet\\sensor');
const AGENT = programFiles('example software\\patch agent\\agent');
const CHROME = programFiles('google\\chrome\\application\\chrome');
const CURRENT_VERSION = 'software\\microsoft\\windows\\currentversion';

const SYSTEM_TOOLS = String.raw`
  bcdedit certutil cmd ipconfig mmc msiexec mstsc net nltest notepad ping reg rundll32 runtimebroker
  schtasks taskhostw vssadmin vssvc wbem\wmic wevtutil whoami windowspowershell\v1.0\powershell wscript
`
  .trim()
  .split(/\s+/);

const windows = extend(
  {},
  {
    programs: SYSTEM_TOOLS.map(system32),
    documents: ['c:\\windows\\temp\\setup.log', 'c:\\windows\\system32\\drivers\\parapet.sys'],
    texts: { 'c:\\windows\\system32\\drivers\\etc\\hosts': '127.0.0.1 localhost\r\n' },
    products: [
      product('Patch Agent', 'Example Software', ['7.2.0', '7.1.4'], { path: AGENT }),
      product('7-Zip', '7-Zip', ['24.09', '23.01', '22.01'], {
        path: programFiles('7-zip\\7z'),
        share: 0.5,
      }),
    ],
    residents: [
      { path: WININIT },
      { path: SERVICES, parent: WININIT },
      { path: system32('lsass'), parent: WININIT },
      { path: system32('svchost'), parent: SERVICES, args: '-k rpcss', listensOn: [135, 445] },
      { path: system32('wbem\\wmiprvse'), parent: system32('svchost'), args: '-Embedding' },
      { path: SENSOR, parent: SERVICES },
      { path: AGENT, parent: SERVICES },
    ],
    registry: {
      [`hklm\\${CURRENT_VERSION}\\run\\patchagent`]: `"${AGENT}" --tray`,
      [`hklm\\${CURRENT_VERSION}\\policies\\system\\enablelua`]: 1,
      'hklm\\software\\microsoft\\windows nt\\currentversion\\winlogon\\shell': 'explorer.exe',
      'hklm\\system\\currentcontrolset\\control\\lsa\\runasppl': 0,
      'hklm\\system\\currentcontrolset\\control\\securityproviders\\wdigest\\uselogoncredential': 0,
    },
    services: [
      service('ParapetSensor', SENSOR),
      service('PatchAgent', AGENT),
      service('RpcSs', system32('svchost')),
      service('VSS', system32('vssvc'), false),
    ],
    tasks: [{ name: 'PatchWindow', command: `"${AGENT}" --patch`, schedule: '0 2 * * 0' }],
    settings: {
      firewall_enabled: [true, false],
      disk_encrypted: [true, false],
      guest_account_enabled: [false, true],
      smb1_enabled: [false, true],
      remote_desktop_needs_nla: [true, false],
      audit_logons: [true, false],
      minimum_password_length: [14, 8],
      lockout_threshold: [5, 0],
      screen_lock_minutes: [10, 60],
    },
  },
);

export const office = extend(windows, {
  programs: [officeProgram('excel'), officeProgram('winword')],
  documents: [`${HOME}\\documents\\forecast.xlsx`, `${HOME}\\documents\\minutes.docx`],
  texts: { [`${HOME}\\desktop\\notes.txt`]: 'Send the forecast before Friday.\r\n' },
  products: [
    product('Chrome', 'Google', ['131.0.6778.86', '128.0.6613.84', '116.0.5845.96'], {
      path: CHROME,
    }),
    product('Office', 'Microsoft', ['16.0.18227', '16.0.17928', '16.0.16026'], {
      path: officeProgram('outlook'),
    }),
    product('Acrobat Reader', 'Adobe', ['24.004.20272', '23.003.20284'], {
      path: programFiles('adobe\\acrobat reader\\acrord32'),
      share: 0.7,
    }),
    product('Firefox', 'Mozilla', ['133.0', '131.0', '97.0.1'], {
      path: programFiles('mozilla firefox\\firefox'),
      share: 0.25,
    }),
    product('WinRAR', 'RARLAB', ['7.01', '6.22'], {
      path: programFiles('winrar\\winrar'),
      share: 0.1,
    }),
  ],
  residents: [
    { path: EXPLORER, asUser: true },
    { path: CHROME, parent: EXPLORER, asUser: true },
    { path: officeProgram('outlook'), parent: EXPLORER, asUser: true },
  ],
  registry: { [`hkcu\\${CURRENT_VERSION}\\explorer\\advanced\\hidefileext`]: 1 },
});

export const developer = extend(office, {
  documents: [`${HOME}\\src\\app\\dist\\main.js`],
  products: [
    product('Visual Studio Code', 'Microsoft', ['1.95.3', '1.92.2'], {
      path: programFiles('microsoft vs code\\code'),
    }),
    product('Git', 'Git', ['2.47.1', '2.44.0'], { path: programFiles('git\\cmd\\git') }),
    product('Node.js', 'OpenJS Foundation', ['22.11.0', '20.18.0'], {
      path: programFiles('nodejs\\node'),
    }),
    product('Java SE', 'Oracle', ['21.0.5', '8.0.202'], {
      path: programFiles('java\\bin\\java'),
      share: 0.4,
    }),
  ],
});

export const administrator = extend(office, { programs: ['c:\\tools\\psexec.exe'] });

export const server = extend(windows, {
  programs: ['c:\\windows\\psexesvc.exe'],
  documents: ['d:\\shares\\finance\\budget.xlsx'],
  texts: { 'c:\\inetpub\\wwwroot\\web.config': '<configuration />\r\n' },
  products: [
    product('Tools', 'VMware', ['12.5.0', '12.2.0'], {
      path: programFiles('vmware\\vmware tools\\vmtoolsd'),
      share: 0.7,
    }),
    product('SharePoint Server', 'Microsoft', ['16.0.17928', '16.0.10398'], { share: 0.15 }),
  ],
  residents: [
    { path: system32('inetsrv\\w3wp'), parent: system32('svchost'), listensOn: [80, 443] },
  ],
  services: [service('W3SVC', system32('svchost'))],
});

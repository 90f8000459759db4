import { POWERSHELL, SHELLS, type StarterDetections } from './detection';

export const FOOTHOLDS: StarterDetections = {
  'office-shell': {
    title: 'Office application started a shell',
    description:
      'A document that starts a command interpreter usually carries a macro or an exploit.',
    severity: 8,
    tags: ['TA0002', 'T1204.002'],
    queries: [
      `parent_name:(winword.exe OR excel.exe OR powerpnt.exe OR onenote.exe) AND process_name:${SHELLS}`,
    ],
  },
  'web-shell': {
    title: 'Web server started a shell',
    description: 'A web server that runs commands has often been given a web shell.',
    severity: 9,
    tags: ['TA0003', 'T1505.003', 'T1190'],
    queries: [
      `parent_name:(w3wp.exe OR httpd.exe OR tomcat*.exe) AND process_name:${SHELLS}`,
      'parent_name:(nginx OR httpd OR apache2 OR php-fpm*) AND process_name:(sh OR bash OR dash)',
    ],
  },
  'database-shell': {
    title: 'Database server started a shell',
    description:
      'SQL injection and stolen logins both end in commands run by the database service.',
    severity: 9,
    tags: ['TA0001', 'T1190'],
    queries: [`parent_name:(sqlservr.exe OR mysqld.exe) AND process_name:${SHELLS}`],
  },
  'hidden-powershell': {
    title: 'Hidden PowerShell ran an encoded command',
    description: 'Management agents encode their scripts, but have no window to hide.',
    severity: 8,
    tags: ['TA0002', 'T1059.001', 'T1027.010'],
    queries: [
      `${POWERSHELL} AND process_cmdline:("-w hidden" OR "-windowstyle hidden" OR "-w 1") AND process_cmdline:(\\-e OR \\-ec OR \\-enc*)`,
    ],
  },
  'download-cradle': {
    title: 'PowerShell ran what it downloaded',
    description: 'The script goes from the network into memory, and leaves no file to scan.',
    severity: 8,
    tags: ['TA0002', 'T1059.001', 'T1105'],
    queries: [
      `${POWERSHELL} AND process_cmdline:(iex OR invoke-expression) AND process_cmdline:(.downloadstring OR iwr OR irm OR invoke-webrequest OR invoke-restmethod)`,
    ],
  },
  'remote-script-host': {
    title: 'Signed Windows tool ran a remote script',
    description: 'Mshta and regsvr32 can fetch and run a script, under the signature of Windows.',
    severity: 8,
    tags: ['TA0005', 'T1218.005', 'T1218.010'],
    queries: [
      'process_name:mshta.exe AND process_cmdline.raw:/.*(https?|javascript|vbscript):.*/',
      'process_name:regsvr32.exe AND process_cmdline:scrobj.dll AND process_cmdline.raw:/.*i:.?https?:.*/',
    ],
  },
  'download-from-address': {
    title: 'Built-in tool fetched a file from a bare address',
    description: 'Software vendors have domain names. Staging servers often have only an address.',
    severity: 7,
    tags: ['TA0011', 'T1105'],
    queries: [
      'process_name:(certutil.exe OR bitsadmin.exe) AND process_cmdline.raw:/.*https?:\\/\\/\\d+\\.\\d+\\.\\d+\\.\\d+.*/',
    ],
  },
  'piped-from-address': {
    title: 'Script from a bare address piped into a shell',
    description: 'Worms and miners install themselves with this one line.',
    severity: 8,
    tags: ['TA0002', 'T1059.004'],
    queries: [
      'process_cmdline.raw:/.*(curl|wget) .*\\/\\/\\d+\\.\\d+\\.\\d+\\.\\d+.*\\| *(ba)?sh.*/',
    ],
  },
  'reverse-shell': {
    title: 'Shell connected back to another host',
    description: 'The shell takes its commands from a network socket.',
    severity: 9,
    tags: ['TA0002', 'T1059.004'],
    queries: [
      'process_cmdline.raw:/.*sh -i.*\\/dev\\/tcp\\/.*/',
      'process_name:(nc OR ncat OR nc.exe OR ncat.exe) AND process_cmdline:(\\-e OR \\-\\-exec)',
    ],
  },
  'profile-implant': {
    title: 'Unsigned program in a profile folder went online',
    description: 'Implants often live under AppData, where no administrator rights are needed.',
    severity: 7,
    tags: ['TA0011', 'T1071.001'],
    queries: [
      'process_name:appdata/roaming AND process_publisher_state:FILE_SIGNATURE_STATE_NOT_SIGNED AND netconn_count:[1 TO *]',
    ],
  },
  'hidden-temp-program': {
    title: 'Program run from a hidden temporary folder',
    description:
      'Anyone can write to these folders, and a leading dot keeps a name out of listings.',
    severity: 7,
    tags: ['TA0005', 'T1564.001'],
    queries: ['process_name.raw:/\\/(tmp|var\\/tmp|dev\\/shm)\\/\\..+/'],
  },
};

import type { Recommendation } from '../../api/live-query/reference';

const ALL: Recommendation['supported_platforms'] = ['WINDOWS', 'MAC', 'LINUX'];

export const RECOMMENDATIONS: Recommendation[] = [
  {
    id: 'processes-in-writable-folders',
    title: 'Processes running from writable folders',
    description: 'Implants start where a user can write. Installed software rarely does.',
    category: 'THREAT_HUNTING',
    supported_platforms: ALL,
    query: String.raw`SELECT p.pid, p.name, p.path, h.sha256
FROM processes p LEFT JOIN hash h USING (path)
WHERE p.path LIKE '%\appdata\%' OR p.path LIKE '%\temp\%' OR p.path LIKE '/tmp/%'`,
  },
  {
    id: 'outside-connections',
    title: 'Open connections to outside addresses',
    description: 'Each process that holds a connection beyond the private network.',
    category: 'THREAT_HUNTING',
    supported_platforms: ALL,
    query: `SELECT p.pid, p.name, s.remote_address, s.remote_port, p.cmdline
FROM process_open_sockets s JOIN processes p USING (pid)
WHERE s.state = 'ESTABLISHED' AND NOT in_cidr_block('10.0.0.0/8', s.remote_address)`,
  },
  {
    id: 'deleted-programs',
    title: 'Processes whose program is gone',
    description: 'A process that outlives its file is often hiding from a scan.',
    category: 'THREAT_HUNTING',
    supported_platforms: ['MAC', 'LINUX'],
    query: 'SELECT pid, name, path, cmdline FROM processes WHERE on_disk = 0',
  },
  {
    id: 'run-keys',
    title: 'Run keys outside Program Files',
    description: 'What starts at logon from an unusual place.',
    category: 'THREAT_HUNTING',
    supported_platforms: ['WINDOWS'],
    query: String.raw`SELECT name, path, source FROM startup_items WHERE path NOT LIKE 'c:\program files%'`,
  },
  {
    id: 'dumps-in-temp',
    title: 'Memory dumps and hive copies',
    description: 'Credential theft leaves these behind.',
    category: 'THREAT_HUNTING',
    supported_platforms: ['WINDOWS'],
    query: `SELECT path, size, datetime(mtime, 'unixepoch') AS modified
FROM file WHERE filename LIKE '%.dmp' OR filename LIKE '%.hiv'`,
  },
  {
    id: 'cron-jobs',
    title: 'Cron jobs',
    description: 'Count the commands, and look at the rare ones.',
    category: 'THREAT_HUNTING',
    supported_platforms: ['MAC', 'LINUX'],
    query: 'SELECT command, minute, hour, path FROM crontab',
  },
  {
    id: 'listening-ports',
    title: 'Listening ports',
    description: 'Every service that the network can reach, with its program.',
    category: 'IT_HYGIENE',
    supported_platforms: ALL,
    query: 'SELECT l.port, p.name, p.path FROM listening_ports l JOIN processes p USING (pid)',
  },
  {
    id: 'logged-in-users',
    title: 'Who is signed in',
    description: 'The users with a session on each device.',
    category: 'IT_HYGIENE',
    supported_platforms: ALL,
    query: `SELECT user, type, datetime(time, 'unixepoch') AS since FROM logged_in_users`,
  },
  {
    id: 'long-uptime',
    title: 'Not restarted for 90 days',
    description: 'Updates that need a restart are still waiting on these.',
    category: 'IT_HYGIENE',
    supported_platforms: ALL,
    query: 'SELECT days FROM uptime WHERE days >= 90',
  },
  {
    id: 'full-disks',
    title: 'Nearly full disks',
    description: 'Less than 5% is free.',
    category: 'IT_HYGIENE',
    supported_platforms: ['MAC', 'LINUX'],
    query: `SELECT path, round(100.0 * blocks_available / blocks, 1) AS percent_free
FROM mounts WHERE blocks_available * 20 < blocks`,
  },
  {
    id: 'browser-extensions',
    title: 'Browser extensions',
    description: 'What each user has added to Chrome, and what it may do.',
    category: 'IT_HYGIENE',
    supported_platforms: ['WINDOWS', 'MAC'],
    query:
      'SELECT u.username, e.name, e.version, e.permissions FROM users u JOIN chrome_extensions e USING (uid)',
  },
  {
    id: 'old-chrome',
    title: 'Chrome older than version 130',
    description: 'Browsers that have missed several security releases.',
    category: 'VULNERABILITY',
    supported_platforms: ['WINDOWS'],
    query: `SELECT name, version FROM programs WHERE name = 'Chrome' AND version_compare(version, '130') < 0`,
  },
  {
    id: 'old-sudo',
    title: 'sudo older than 1.9.5',
    description: 'These versions let a local user become root.',
    category: 'VULNERABILITY',
    supported_platforms: ['LINUX'],
    query: `SELECT name, version FROM deb_packages WHERE name = 'sudo' AND version_compare(version, '1.9.5') < 0`,
  },
  {
    id: 'missing-update',
    title: 'Missing a Windows update',
    description: 'Change the id to that of the update in question.',
    category: 'VULNERABILITY',
    supported_platforms: ['WINDOWS'],
    query: `SELECT name, version FROM os_version
WHERE NOT EXISTS (SELECT 1 FROM patches WHERE hotfix_id = 'KB5046617')`,
  },
  {
    id: 'unprotected-lsass',
    title: 'LSASS is not protected',
    description: 'Without this protection, an administrator can read credentials from memory.',
    category: 'COMPLIANCE',
    supported_platforms: ['WINDOWS'],
    query: String.raw`SELECT path, data FROM registry
WHERE path = 'HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Control\Lsa\RunAsPPL' AND data = '0'`,
  },
  {
    id: 'mac-disk-encryption',
    title: 'Macs without disk encryption or a firewall',
    description: 'Settings that a baseline requires, and that are off.',
    category: 'COMPLIANCE',
    supported_platforms: ['MAC'],
    query: `SELECT key, value FROM plist WHERE key IN ('disk_encrypted', 'firewall_enabled') AND value = 'false'`,
  },
];

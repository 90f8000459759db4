// Two investigations that are under way. The phishing intrusion is left for the user to trace.
import { ENTITLEMENTS } from '../../api/kit/access';
import { PERMISSIONS } from '../../api/kit/permissions';
import { HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import type { Exploration } from '../../api/threat-tracer/explorations';
import { alerts, bySystem, type StoredAlert } from '../alerts/alerts';
import { addNote } from '../alerts/notes';
import type { SampleContext } from '../kit/sample';
import { logActivity, type Author } from './activity';
import { addGraph } from './graphs';
import { Revision } from './revision';
import { plant, sprout } from './seed';
import type { Sources } from './sources';

/** The sample's smaller organisations go without, which shortens the first start. */
const SMALLEST_FLEET = 25;

const AUTHOR = 'SAMPLE_DATA';
const WHOLE_VIEW = { pan: { x: 12, y: 70 }, zoom: 0.7 };

interface Case {
  name: string;
  description: string;
  startsFrom: (alert: StoredAlert) => boolean;
  /** Each is run from the process of that name. */
  explorations: [process: string, Exploration][];
  comment: string;
  note: string;
}

const CASES: Case[] = [
  {
    name: 'Web shell on an application server',
    description: 'The web server started a shell, which fetched a program with certutil.',
    startsFrom: ({ process_name }) => process_name?.endsWith('certutil.exe') ?? false,
    explorations: [
      ['certutil.exe', 'CONNECTIONS'],
      ['certutil.exe', 'FILES'],
      ['certutil.exe', 'PARENT'],
      ['cmd.exe', 'PARENT'],
      ['cmd.exe', 'CHILDREN'],
    ],
    comment: 'Nothing shows t.exe running yet. Explore its processes again tomorrow.',
    note: 'The owner of the server has been asked for its web logs.',
  },
  {
    name: 'Coin miner on a Linux host',
    description: 'A script was piped from curl into a shell, and started a miner.',
    startsFrom: ({ process_name, process_cmdline }) =>
      process_name === '/bin/sh' && (process_cmdline?.includes('k.sh') ?? false),
    explorations: [
      ['sh', 'CHILDREN'],
      ['kworkerd', 'CONNECTIONS'],
    ],
    comment: 'The miner is named to look like a kernel thread.',
    note: 'Block the pool at the firewall before the process is ended.',
  },
];

export async function addSampleGraphs({ org, size, now }: SampleContext): Promise<void> {
  if (size.devices < SMALLEST_FLEET) return;
  const rights = { permissions: PERMISSIONS, entitlements: ENTITLEMENTS, flags: [] };
  const sources: Sources = { ...org, rights, now, signal: new AbortController().signal };

  for (const { startsFrom, explorations, comment, note, ...metadata } of CASES) {
    const alert = org.records.all(alerts).find(startsFrom);
    if (!alert) continue;
    const opened = Math.min(Date.parse(alert.backend_timestamp) + HOUR, now - HOUR);
    const after = (minutes: number): Author => ({ name: AUTHOR, now: opened + minutes * MINUTE });

    const seedling = await sprout(sources, { type: 'ALERT', entity_id: alert.id });
    const graph = await org.transact((records) =>
      plant(
        records,
        addGraph(records, { ...metadata, display_properties: WHOLE_VIEW }, after(0)),
        seedling,
        after(0),
      ),
    );
    const revision = new Revision(graph, after(5));
    for (const [label, exploration] of explorations) {
      const origin = revision.nodes.find((node) => node.type === 'PROCESS' && node.label === label);
      if (!origin) continue;
      await revision.apply(sources, [
        { type: 'RUN_EXPLORATION', node_hash: origin.node_hash, exploration },
      ]);
    }
    await org.transact((records) => {
      const { id } = revision.store(records);
      logActivity(records, id, { type: 'COMMENT', description: comment }, after(12));
      addNote(records, { kind: 'alert', id }, { note }, bySystem(AUTHOR, toIso(after(20).now)));
    });
  }
}

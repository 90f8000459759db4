// The simulated sandbox runs nothing. It scores what the simulated program did on the fleet.
import type { Behaviour, VerdictValue } from '../../api/binaries/sandbox';
import { signatureOf } from '../../api/binaries/signature';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import type { OrgTelemetry } from '../kit/telemetry';
import { runsOf } from './binaries';

const RUNS_READ = 50;
const EVIDENCE_SHOWN = 5;
const FIELDS = [
  'process_cmdline',
  'process_publisher_state',
  'childproc_name',
  'childproc_cmdline',
  'filemod_name',
  'regmod_name',
  'netconn_domain',
  'netconn_remote_ipv4',
];

export interface Analysis {
  verdict: VerdictValue;
  score: number;
  behaviours: Behaviour[];
}

interface Rule extends Omit<Behaviour, 'evidence'> {
  read: (run: ProcessRow) => string[] | undefined;
  shows: RegExp;
}

const RULES: Rule[] = [
  {
    description: 'Encrypts documents',
    attack_technique: 'T1486',
    score: 50,
    read: (run) => run.filemod_name,
    shows: /\.(?:locked|encrypted)$/,
  },
  {
    description: 'Disables recovery',
    attack_technique: 'T1490',
    score: 40,
    read: (run) => run.childproc_cmdline,
    shows: /delete shadows|recoveryenabled no/i,
  },
  {
    description: 'Mines currency',
    attack_technique: 'T1496',
    score: 50,
    read: (run) => run.process_cmdline,
    shows: /stratum\+tcp/,
  },
  {
    description: 'Starts a command shell',
    attack_technique: 'T1059',
    score: 25,
    read: (run) => run.childproc_name,
    shows: /[\\/](?:cmd\.exe|powershell\.exe|(?:ba)?sh)$/,
  },
  {
    description: 'Adds itself to start-up',
    attack_technique: 'T1547.001',
    score: 30,
    read: (run) => run.regmod_name,
    shows: /currentversion\\run/,
  },
  {
    description: 'Contacts another host',
    attack_technique: 'T1071',
    score: 15,
    read: (run) => run.netconn_domain ?? run.netconn_remote_ipv4,
    shows: /./,
  },
  { description: 'Writes files', score: 0, read: (run) => run.filemod_name, shows: /./ },
];

export async function analyse({ processes }: OrgTelemetry, hash: string): Promise<Analysis> {
  const runs = await processes.select({ condition: runsOf(hash), rows: RUNS_READ, fields: FIELDS });
  // A signed tool does what its arguments say, and a sandbox gives it none.
  const isSigned = runs.some((run) => signatureOf(run)?.sign_state === 'SIGNED');
  const behaviours = (isSigned ? [] : RULES).flatMap(({ read, shows, ...rule }) => {
    const values = new Set(runs.flatMap((run) => read(run) ?? []));
    const evidence = [...values].filter((value) => shows.test(value));
    return evidence.length > 0 ? [{ ...rule, evidence: evidence.slice(0, EVIDENCE_SHOWN) }] : [];
  });
  const score = Math.min(
    behaviours.reduce((sum, behaviour) => sum + behaviour.score, 0),
    100,
  );
  return { verdict: verdictFor(score), score, behaviours };
}

function verdictFor(score: number): VerdictValue {
  if (score >= 60) return 'MALICIOUS';
  return score >= 30 ? 'SUSPICIOUS' : 'BENIGN';
}

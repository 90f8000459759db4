import { notFound } from '../../../api/kit/errors';
import { cloudMiner } from './cloud-miner';
import { lateralMovement } from './lateral-movement';
import { ransomware } from './ransomware';
import type { Scenario } from './scenario';
import { usbExfiltration } from './usb-exfiltration';
import { webShell } from './web-shell';

export const SCENARIOS = [ransomware, lateralMovement, webShell, cloudMiner, usbExfiltration];

export function requireScenario(id: string): Scenario {
  const scenario = SCENARIOS.find((candidate) => candidate.id === id);
  if (!scenario) throw notFound(`Scenario ${id}`);
  return scenario;
}

import type { Report } from '../../../api/watchlists/reports';
import type { FeedInfo } from '../../../api/watchlists/feeds';
import { CREDENTIAL_THEFT } from './credentials';
import { toStarterReports, type StarterDetections } from './detection';
import { EVASION_AND_IMPACT } from './evasion';
import { FOOTHOLDS } from './footholds';
import { PERSISTENCE_AND_MOVEMENT } from './movement';

function starterFeed(
  info: Pick<FeedInfo, 'id' | 'name' | 'summary' | 'category'>,
  detections: StarterDetections,
): { info: Omit<FeedInfo, 'reports_count'>; reports: Report[] } {
  return {
    info: {
      ...info,
      owner: 'PARAPET',
      // Clients require an address. This is where the techniques are described.
      provider_url: 'https://attack.mitre.org/',
      source_label: 'Parapet',
      access: 'public',
      alertable: true,
    },
    reports: toStarterReports(detections),
  };
}

/** Public feeds that every organisation can subscribe to. */
export const STARTER_FEEDS = [
  starterFeed(
    {
      id: 'ParapetFootholds',
      name: 'Footholds',
      summary: 'How intruders first get code running: documents, web shells and downloads.',
      category: 'Initial access',
    },
    FOOTHOLDS,
  ),
  starterFeed(
    {
      id: 'ParapetCredentials',
      name: 'Credential theft',
      summary: 'Passwords, hashes and tickets taken from memory, the registry and the directory.',
      category: 'Post-compromise',
    },
    CREDENTIAL_THEFT,
  ),
  starterFeed(
    {
      id: 'ParapetMovement',
      name: 'Persistence and movement',
      summary: 'Staying on a device, gaining rights on it, and reaching the next one.',
      category: 'Post-compromise',
    },
    PERSISTENCE_AND_MOVEMENT,
  ),
  starterFeed(
    {
      id: 'ParapetEvasion',
      name: 'Evasion and impact',
      summary: 'Disguises, blinded defences, ransomware and mining.',
      category: 'Endgame',
    },
    EVASION_AND_IMPACT,
  ),
];

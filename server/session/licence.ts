import type { Licence, LicenceAcceptance } from '../../api/session/licence';
import type { User } from '../access/users';

export const CURRENT_LICENCE: Licence = {
  version: '1',
  paragraphs: [
    'Parapet is provided as it is, without warranty of any kind.',
    'It is a console for rehearsal and for searching recorded logs. It does not protect any real device, and its sample fleet is simulated.',
    'Import only recordings that you are allowed to examine. They are stored on the machine that runs this server, and everyone in your organisation who may search can read them.',
    'Sign-ins and changes are written to the audit log with your name and address.',
  ],
};

export function describeAcceptance({ acceptedLicenceVersion }: User): LicenceAcceptance {
  return {
    success: true,
    acceptedEula: acceptedLicenceVersion === CURRENT_LICENCE.version,
    acceptedVersion: acceptedLicenceVersion,
    current: CURRENT_LICENCE,
  };
}

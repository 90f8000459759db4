// The files that an administrator can download. No kit holds a program.
import { strToU8, zipSync } from 'fflate';
import { deregisterWithCode, installSensors } from '../../api/sensors/kits';
import type { CompanyCodes } from '../../api/sensors/settings';
import type { PublishedKit } from '../fleet/kits';

export function kitFileName({ type, version }: PublishedKit): string {
  return `parapet-sensor-${type.toLowerCase()}-${version}.txt`;
}

export function kitContent({ type, version }: PublishedKit): string {
  return `Parapet sensor ${version} for ${type}.\nSensors are simulated, so this kit installs nothing.\n`;
}

export function configTemplate(codes: CompanyCodes, origin: string): string {
  return [
    '[customer]',
    `EncodedCompanyCode = ${codes.encodedRegistrationPassword}`,
    `CompanyCode = ${codes.registrationPassword}`,
    `BackendServer = ${origin}`,
    '',
  ].join('\n');
}

export function companyCodeIn(config: string): string | undefined {
  return /^[ \t]*CompanyCode[ \t]*=[ \t]*"?([^\s"]+)/im.exec(config)?.[1];
}

const README = `These scripts give a discovered machine a simulated sensor, and take one away.
They change nothing on the computer that runs them. Both need curl, and an API key in PARAPET_TOKEN.

  sh install.sh RESOURCE_ID       The id is in the export of a not-enabled list.
  sh uninstall.sh DEVICE_ID CODE  The code is the company's deregistration code.

sensor.ini holds the server's address and the registration code. Download it again after replacing the code.
`;

function script(call: string): string {
  return `#!/bin/sh
set -eu
cd "$(dirname "$0")"
server=$(sed -n 's/^BackendServer = //p' sensor.ini)
curl --silent --show-error --fail-with-body --header "X-Auth-Token: $PARAPET_TOKEN" \\
${call}
`;
}

export function installScripts(orgKey: string, config: string): Uint8Array<ArrayBuffer> {
  const addressOf = ({ path }: { path: string }): string =>
    `"$server${path.replace('{org}', orgKey).replace('{device_id}', '$$1')}"`;
  const install = String.raw`  --form action_type=INSTALL --form file=@sensor.ini \
  --form-string "install_request={\"compute_resources\":[{\"compute_resource_id\":\"$1\"}]}" \
  ${addressOf(installSensors)}`;
  const uninstall = String.raw`  --header "Content-Type: application/json" --data "{\"code\":\"$2\"}" \
  ${addressOf(deregisterWithCode)}`;
  return new Uint8Array(
    zipSync({
      'README.txt': strToU8(README),
      'sensor.ini': strToU8(config),
      'install.sh': strToU8(script(install)),
      'uninstall.sh': strToU8(script(uninstall)),
    }),
  );
}

import { createAlert, createDevice, createProcess } from '../../api/lab/fixtures';
import { presentAlert, requireAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { handle, type Handler } from '../kit/http/handler';
import { orgWorld } from '../kit/world';
import { addAlert, addDevice, addProcess, deviceFor } from './fixtures';
import type { LabHost } from './lab';
import { alertsAbout, chosenOrgKey } from './places';

export function fixtureHandlers(host: LabHost): Handler[] {
  return [
    handle(
      createDevice,
      async ({ body: { org_key, ...fixture }, records, caller, now, commit }) => {
        const orgKey = chosenOrgKey(records, caller, org_key);
        const { id, name } = await commit(
          (platform) => addDevice(platform.org(orgKey), fixture, now),
          (device) => ({ detail: device.name }),
        );
        return { id, name };
      },
    ),

    handle(createProcess, async ({ body, records, caller, now, commit }) => {
      const org = orgWorld(host.world, chosenOrgKey(records, caller, body.org_key));
      const device = await commit(
        (platform) => deviceFor(platform.org(org.orgKey), body, now),
        ({ name }) => ({ detail: `${body.process_name} on ${name}` }),
      );
      const guid = await addProcess(org, device, body);
      return {
        process_guid: guid ?? null,
        device_id: device.id,
        alert_ids: alertsAbout(org.records, [guid]),
      };
    }),

    handle(createAlert, async (request) => {
      const { records, caller, now, commit, http } = request;
      const { org_key, ...fixture } = request.body;
      const org = orgWorld(host.world, chosenOrgKey(records, caller, org_key));
      const { id } = await commit(
        (platform) => addAlert(platform.org(org.orgKey), org.orgKey, fixture, now),
        (alert) => ({ detail: alert.id }),
      );
      await org.announce(alertsRaised, { ids: [id] });
      return presentAlert(requireAlert(org.records, id), http.req.url);
    }),
  ];
}

// A few users have fetched what they should not, since the sample's rules and bans came in.
import { DAY, HOUR } from '../../../api/kit/time-range';
import { devices, isOnline, isSimulated } from '../../inventory/devices';
import type { SampleContext } from '../../kit/sample';
import { BANNED_GAME } from '../../reputation/sample';
import { KNOWN_BAD } from '../../reputation/service';
import { publishRecording } from './playing';
import { EXPLORER } from './programs';
import { Recorder } from './recorder';

const DEVICES_PER_DOWNLOAD = 40;

/** The first of each kind are where the intrusions are. */
const LEFT_ALONE = 11;

export async function addSampleDownloads({ org, size, random, now }: SampleContext): Promise<void> {
  const desktops = org.records
    .all(devices)
    .filter(isSimulated)
    .filter((device) => device.id > LEFT_ALONE && device.simulation.role === 'office')
    .filter(isOnline);
  if (desktops.length === 0) return;
  const paths = [...Object.keys(KNOWN_BAD), BANNED_GAME];
  const recorder = new Recorder(org, random);
  for (
    let count = 0;
    count < Math.max(size.devices / DEVICES_PER_DOWNLOAD, paths.length);
    count++
  ) {
    const path = paths[count % paths.length] ?? BANNED_GAME;
    recorder.play(random.pick(desktops), now - random.between(3 * HOUR, 9 * DAY), EXPLORER, {
      path,
    });
  }
  await publishRecording(org, recorder);
}

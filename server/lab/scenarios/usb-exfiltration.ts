import {
  EXPLORER,
  POWERSHELL,
  system32,
  USER_FOLDER,
  writes,
} from '../../telemetry/sample/programs';
import type { Scenario } from './scenario';

const ARCHIVE = `${USER_FOLDER}\\documents\\holiday-photos.zip`;
const atTheDesk = { on: 0, needsNoNetwork: true, parent: EXPLORER } as const;

export const usbExfiltration: Scenario = {
  id: 'usb-exfiltration',
  title: 'Data leaves on a USB drive',
  summary: 'Someone in their last week tidies up. No malware is involved.',
  cast: [['office', 'developer']],
  steps: [
    {
      title: 'Customer files are gathered from a share',
      technique: 'T1039',
      on: 0,
      parent: EXPLORER,
      run: {
        path: system32('robocopy'),
        args: `\\\\files.example.com\\customers ${USER_FOLDER}\\documents\\old /e`,
        leavesFiles: true,
        activity: [writes(`${USER_FOLDER}\\documents\\old\\price-lists.xlsx`)],
      },
    },
    {
      ...atTheDesk,
      title: 'They are packed under a harmless name',
      technique: 'T1560.001',
      run: {
        path: POWERSHELL,
        args: `-ExecutionPolicy Bypass Compress-Archive ${USER_FOLDER}\\documents\\old ${ARCHIVE}`,
        leavesFiles: true,
        activity: [writes(ARCHIVE)],
      },
    },
    {
      ...atTheDesk,
      title: 'The archive is copied to a private drive',
      technique: 'T1052.001',
      drive: {
        vendor_id: '0xF0F0',
        vendor_name: 'Example Memory',
        product_id: '0x0064',
        product_name: 'Pocket 64',
        serial_number: 'EX64000417',
      },
      run: {
        path: system32('xcopy'),
        args: `${ARCHIVE} e:\\`,
        activity: [writes('e:\\holiday-photos.zip')],
      },
    },
    {
      ...atTheDesk,
      title: 'The security log is cleared',
      technique: 'T1070.001',
      run: { path: system32('wevtutil'), args: 'cl security' },
    },
  ],
  debrief: [
    'Every program here is signed and ordinary. Only their order tells the story.',
    'Quarantine keeps the share out of reach, but does nothing once the files are on the device.',
    'A USB block in the policy stops the copy. Device control lists the drive and where else it has been.',
  ],
};

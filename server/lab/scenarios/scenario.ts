import type { UsbIdentity } from '../../device-control/usb-devices';
import type { DeviceRole } from '../../inventory/devices';
import type { Run } from '../../telemetry/sample/programs';

/** A program that an earlier step left running. `on` is its device's place in the cast. */
export interface Implant {
  on: number;
  path: string;
}

export interface Step {
  title: string;
  technique: string;
  /** The device's place in the cast. */
  on: number;
  /** Whoever gives the order does so through this, so it must be running and within reach. */
  through?: Implant;
  /** Quarantine does not stop it. */
  needsNoNetwork?: true;
  /** Is plugged in first, and must be writable. */
  drive?: UsbIdentity;
  /** A program that has run since the device started. By default the implant is the parent. */
  parent?: string;
  run: Run;
}

/** Every name and address in one is reserved for documentation. */
export interface Scenario {
  id: string;
  title: string;
  summary: string;
  /** For each device that it needs, the roles that will do, the best first. */
  cast: DeviceRole[][];
  steps: Step[];
  debrief: string[];
}

// The ways in which a command fails on a device.
import type { OperatingSystem } from '../../api/inventory/devices';
import type { ErrorCode } from '../../api/live-response/error-codes';

/** A Windows error as a signed HRESULT. */
const WIN32_FACILITY = 0x80070000 - 2 ** 32;

type Code = [number: number, name: string];

const FAULTS = {
  fileNotFound: [[2, 'ERROR_FILE_NOT_FOUND'], [2, 'ENOENT'], 'There is nothing of that name.'],
  pathNotFound: [[3, 'ERROR_PATH_NOT_FOUND'], [20, 'ENOTDIR'], 'There is no such folder.'],
  denied: [[5, 'ERROR_ACCESS_DENIED'], [1, 'EPERM'], 'The device does not allow that.'],
  blocked: [
    [1260, 'ERROR_ACCESS_DISABLED_BY_POLICY'],
    [13, 'EACCES'],
    'A ban or a rule of the device’s policy blocks this program.',
  ],
  isFolder: [[336, 'ERROR_DIRECTORY_NOT_SUPPORTED'], [21, 'EISDIR'], 'That is a folder.'],
  inUse: [[32, 'ERROR_SHARING_VIOLATION'], [26, 'ETXTBSY'], 'A running process is using the file.'],
  exists: [[183, 'ERROR_ALREADY_EXISTS'], [17, 'EEXIST'], 'Something of that name already exists.'],
  notEmpty: [[145, 'ERROR_DIR_NOT_EMPTY'], [39, 'ENOTEMPTY'], 'It is not empty.'],
  badName: [[123, 'ERROR_INVALID_NAME'], [36, 'ENAMETOOLONG'], 'That is not a valid name.'],
  badValue: [[87, 'ERROR_INVALID_PARAMETER'], [22, 'EINVAL'], 'The value does not suit its type.'],
  noProcess: [[1168, 'ERROR_NOT_FOUND'], [3, 'ESRCH'], 'No process has that id.'],
} satisfies Record<string, [windows: Code, unix: Code, message: string]>;

export type FaultKind = keyof typeof FAULTS;

/** Thrown before a command changes anything. */
export class Fault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }
}

export function errorCodeOf(os: OperatingSystem, kind: FaultKind): ErrorCode {
  const [windows, unix, message] = FAULTS[kind];
  return os === 'WINDOWS'
    ? {
        result_type: 'WinHresult',
        result_code: WIN32_FACILITY + windows[0],
        name: windows[1],
        message,
      }
    : { result_type: 'LinuxErrno', result_code: unix[0], name: unix[1], message };
}

export const ERROR_CODES = (['WINDOWS', 'LINUX'] as const).flatMap((os) =>
  (Object.keys(FAULTS) as FaultKind[]).map((kind) => errorCodeOf(os, kind)),
);

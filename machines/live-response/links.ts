export function liveResponseLink(deviceId: number): string {
  return `/live-response/${deviceId}`;
}

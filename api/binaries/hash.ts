export function isSha256(text: string): boolean {
  return /^[\da-f]{64}$/i.test(text);
}

/** Headers that make a browser save a file, never show it. Its name may come from a device. */
export function attachmentHeaders({ name, type, size }: File): Record<string, string> {
  const label = name.replace(/[\p{Cc}\p{Cf}\p{Cs}\\/]/gu, '_');
  const plain = label.replace(/[^\w.-]/g, '_');
  const encoded = encodeURIComponent(label).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    'Content-Type': type || 'application/octet-stream',
    'Content-Length': String(size),
    'Content-Disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
  };
}

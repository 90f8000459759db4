import type { ChosenFile } from '../../api/kit/files';

export function toChosenFile(file: File, name = file.webkitRelativePath || file.name): ChosenFile {
  return { name, size: file.size, content: file };
}

/** Every file that was dropped, and every file in a folder that was. */
export async function readDrop({ items }: DataTransfer): Promise<ChosenFile[]> {
  // The browser empties `items` as soon as the event has been handled.
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const found = dropped.map(async ({ entry, file }) => {
    if (entry?.isDirectory) return readEntry(entry);
    return file ? [toChosenFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

async function readEntry(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [toChosenFile(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(readEntry))).flat());
  }
}

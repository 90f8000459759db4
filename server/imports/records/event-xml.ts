import { Parser } from 'htmlparser2';
import type { JsonObject } from './json';

/** An `<Event>` element in the nested layout that evtx tools write. No entity is ever fetched or defined. */
export function parseEventXml(xml: string): JsonObject | undefined {
  if (!xml.endsWith('</Event>')) return undefined;
  const sections = { System: new Map<string, string>(), EventData: new Map<string, string>() };
  const path: string[] = [];
  let key = '';
  let text = '';

  const parser = new Parser(
    {
      onopentag(name, { Name, SystemTime }) {
        path.push(name);
        key = name === 'Data' ? (Name ?? `Data${sections.EventData.size}`) : name;
        text = (name === 'Provider' ? Name : SystemTime) ?? '';
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag() {
        const [, section] = path;
        if (key && section === 'System') sections.System.set(key, text.trim());
        // Some providers write `UserData` in its place.
        else if (key && section?.endsWith('Data')) sections.EventData.set(key, text);
        path.pop();
        key = '';
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  const { System, EventData } = sections;
  return {
    Event: { System: Object.fromEntries(System), EventData: Object.fromEntries(EventData) },
  };
}

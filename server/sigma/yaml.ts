// One YAML document as plain values, within limits that keep the parser quick.
import { Lexer, LineCounter, parseDocument, type Document } from 'yaml';
import { Refusal } from './refusal';

const MAX_LENGTH = 256 * 1024;
/** The parser compares every key with every other, and builds an error for each stray mark. */
const MAX_TOKENS = 60_000;

const TOO_DEEP = 'The YAML is nested too deeply.';

/** `firstLine` is where the document starts in its file. */
export function readYaml(yaml: string, firstLine: number): unknown {
  if (yaml.length > MAX_LENGTH)
    throw new Refusal(`A rule is at most ${MAX_LENGTH / 1024} kB long.`);
  if (yaml.length > MAX_TOKENS && [...new Lexer().lex(yaml)].length > MAX_TOKENS)
    throw new Refusal('The rule has too many keys and values. Split it into several.');

  const lineCounter = new LineCounter();
  const document = parse(yaml, lineCounter);
  const [fault] = document.errors;
  if (fault?.code === 'RESOURCE_EXHAUSTION') throw new Refusal(TOO_DEEP);
  if (fault) {
    const { line, col } = lineCounter.linePos(fault.pos[0]);
    throw new Refusal(
      `The YAML is malformed at line ${firstLine + line - 1}, column ${col}: ${fault.message}.`,
    );
  }
  try {
    return document.toJS();
  } catch {
    throw new Refusal('The YAML has an alias that is undefined or repeated too often.');
  }
}

function parse(yaml: string, lineCounter: LineCounter): Document {
  try {
    return parseDocument(yaml, {
      // Every scalar stays as it was written: `0x1410` is text to a rule.
      schema: 'failsafe',
      customTags: ['null'],
      logLevel: 'silent',
      prettyErrors: false,
      lineCounter,
    });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(TOO_DEEP) : error;
  }
}

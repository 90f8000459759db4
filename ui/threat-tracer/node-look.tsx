import { tokens } from '@fluentui/react-components';
import {
  Desktop20Regular,
  Document20Regular,
  Globe20Regular,
  Person20Regular,
  Router20Regular,
  Warning20Regular,
  WindowConsole20Regular,
  type FluentIcon,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { isIpv4 } from '../../api/query/addresses';
import { SHA256, type Entity, type NodeType } from '../../api/threat-tracer/content';
import { alertLink } from '../../machines/alerts/alerts-page';
import { deviceLink } from '../../machines/inventory/links';
import { processesWith } from '../../machines/investigate/investigate-page';
import { binaryLink, treeLink } from '../../machines/investigate/links';
import { isGroup, type Shape } from '../../machines/threat-tracer/drawing';
import { formatNumber, revealControls } from '../kit/format';
import { describeSeverity } from '../kit/values';
import { tracerMessages as words } from './messages';

export const LOOKS = {
  DEVICE: { Icon: Desktop20Regular, hue: 'Blue' },
  USER: { Icon: Person20Regular, hue: 'Forest' },
  PROCESS: { Icon: WindowConsole20Regular, hue: 'Lavender' },
  FILE: { Icon: Document20Regular, hue: 'Brass' },
  ADDRESS: { Icon: Router20Regular, hue: 'Teal' },
  DOMAIN: { Icon: Globe20Regular, hue: 'Grape' },
  ALERT: { Icon: Warning20Regular, hue: 'Red' },
} as const satisfies Record<NodeType, { Icon: FluentIcon; hue: string }>;

/** The name of a type's colour, in the tokens and in the theme. */
export function inkOf(type: NodeType): `colorPalette${(typeof LOOKS)[NodeType]['hue']}Foreground2` {
  return `colorPalette${LOOKS[type].hue}Foreground2`;
}

const Tile = styled.span<{ $type: NodeType }>`
  display: grid;
  flex: none;
  place-items: center;
  width: 26px;
  height: 26px;
  border-radius: ${tokens.borderRadiusMedium};
  background: ${({ $type }) => tokens[`colorPalette${LOOKS[$type].hue}Background2`]};
  color: ${({ $type }) => tokens[inkOf($type)]};
`;

export function NodeIcon({ type }: { type: NodeType }): ReactElement {
  const { Icon } = LOOKS[type];
  return (
    <Tile $type={type} data-type={type}>
      <Icon />
    </Tile>
  );
}

/** The two lines on a shape. */
export function wordsOn(shape: Shape): [title: string, caption: string] {
  const { type, members } = shape;
  if (isGroup(shape))
    return [`${formatNumber(members.length)} ${words.plurals[type]}`, words.canvas.grouped];
  const [{ label, caption = words.types[type], severity }] = members;
  return [revealControls(label), severity ? describeSeverity(severity) : revealControls(caption)];
}

/** Where the console says more of the thing. */
export function pageOf({ type, entity_id: id }: Entity): string {
  switch (type) {
    case 'DEVICE':
      return deviceLink(id);
    case 'ALERT':
      return alertLink(id);
    case 'PROCESS':
      return treeLink(id);
    case 'USER':
      return processesWith('process_username', id);
    case 'DOMAIN':
      return processesWith('netconn_domain', id);
    case 'ADDRESS':
      return processesWith(isIpv4(id) ? 'netconn_ipv4' : 'netconn_ipv6', id);
    case 'FILE':
      return SHA256.test(id) ? binaryLink(id) : processesWith('filemod_name', id);
  }
}

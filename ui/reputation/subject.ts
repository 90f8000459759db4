import type { OverrideSubject } from '../../api/reputation/overrides';
import { binaryLink } from '../../machines/investigate/links';
import type { Detail } from '../kit/details';
import { revealControls } from '../kit/format';
import { reputationMessages as words } from './messages';

const { labels } = words;

export function nameOfSubject(subject: OverrideSubject): string {
  if (subject.override_type === 'SHA256')
    return revealControls(subject.filename || subject.sha256_hash);
  return revealControls(subject.override_type === 'CERT' ? subject.signed_by : subject.path);
}

export function subjectDetails(subject: OverrideSubject): Detail[] {
  switch (subject.override_type) {
    case 'SHA256':
      return [
        { label: labels.fileName, value: subject.filename },
        {
          label: labels.hash,
          value: subject.sha256_hash,
          link: binaryLink(subject.sha256_hash),
          isCode: true,
        },
      ];
    case 'CERT':
      return [
        { label: labels.signedBy, value: subject.signed_by },
        { label: labels.authority, value: subject.certificate_authority || words.anyAuthority },
      ];
    case 'IT_TOOL':
      return [
        { label: labels.path, value: subject.path, isCode: true },
        {
          label: labels.children,
          value: subject.include_child_processes ? words.included : words.notIncluded,
        },
      ];
  }
}

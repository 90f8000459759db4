import { REPUTATIONS } from '../../api/reputation/reputations';
import { describeReputation } from '../investigate/field-words';

export const REPUTATION_CHOICES = REPUTATIONS.map((value) => ({
  value,
  label: describeReputation(value),
}));

/** Why a rule cannot be converted exactly. It is then refused, never loosened. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** A refusal. It means "not computed", and says nothing about how far apart the texts are. */
export class DistanceError extends Error {
  override readonly name = 'DistanceError';
  /** `inputLimit`: a text has too many bytes or characters. `workLimit`: the pair needs too many cells. */
  readonly kind: 'inputLimit' | 'workLimit';

  constructor(kind: DistanceError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

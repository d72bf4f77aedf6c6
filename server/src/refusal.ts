/** A request that is turned down. Its message is for the player, and its code for a translation. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    /** The field of a form that it is about. */
    readonly field?: string,
  ) {
    super(message);
  }
}

/** A mistake in the settings, which stops the start. Its message is for the owner. */
export class SettingsError extends Error {}

/** What a file is found to be. */
export interface Kind {
  readonly description: string;
  readonly mime: string;
}

export const kind = (description: string, mime: string): Kind => ({ description, mime });

/** One line of text to fill in. */
export interface ModalField {
  readonly name: string;
  readonly label: string;
  readonly note?: string;
  /** What it holds at first. */
  readonly value?: string;
  /** Shown in grey while it is empty. */
  readonly example?: string;
  readonly maxLength: number;
  readonly isRequired?: boolean;
}

/** A form over the chat, of one to five fields. Sending it counts as a tap on a control with its id. */
export interface Modal {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly ModalField[];
}

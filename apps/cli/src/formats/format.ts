import type { Result } from "@kampff/core";
import type { IdentifiedText } from "@kampff/datasets";

/** One way to print the results of `detect`, as they come. */
export interface Format {
  opening?: string;
  entry(item: IdentifiedText, result: Result): string;
  closing?(): string;
}

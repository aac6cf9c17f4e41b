import { casesIn, type TestCase } from "./cases.ts";
import type { Language } from "./languages/language.ts";
import { type Marker, markersIn } from "./markers.ts";
import { type Masked, mask } from "./mask.ts";

/** The tests that one source text declares. */
export interface Outline extends Masked {
  cases: TestCase[];
  markers: Marker[];
}

export function outline(text: string, language: Language): Outline {
  const masked = mask(text, language.openings);
  const cases = casesIn(masked, language.cases);
  return { cases, markers: markersIn(masked.code, language.markers, cases), ...masked };
}

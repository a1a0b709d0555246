/** LOINC codes of urine tests that labs name like those of blood: "Glucose", "Creatinine", "WBC". */
const OF_URINE = new Set(
  `2349-9 2350-7 5792-7 25428-4 50555-2 53328-1 2161-8 14683-7 5821-4 20408-1 30405-5 5794-3 2828-2
  2955-3 2888-6 5804-0 20454-5`.split(/\s+/),
);

/** The lab's name for a test, with "(urine)" where it could pass for a blood test. */
export function nameWithSpecimen({ loinc, name }: { loinc: string | null; name: string | null }) {
  if (!name || !loinc) return name;
  const hidesSpecimen = OF_URINE.has(loinc) && !/urin/i.test(name);
  return hidesSpecimen ? `${name} (urine)` : name;
}

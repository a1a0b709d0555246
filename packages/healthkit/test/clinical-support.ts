// ECG files and FHIR resources for tests, all about one invented person.
export const NAME = 'Quilla Marchbanks';
export const BIRTH_DATE = '1979-11-23';

export const ecgFile = ({
  recorded = '2025-03-09 23:30:00 +0000',
  classification = 'Sinus Rhythm',
  voltages = ['1.5', '-2.25', '3'],
} = {}) => `Name,${NAME}
Date of Birth,"Nov 23, 1979"
Recorded Date,${recorded}
Classification,${classification}
Symptoms,"Fatigue, Dizziness"
Software Version,1.90
Device,"Watch5,1"
Sample Rate,512 hertz


Lead,Lead I
Unit,µV

${voltages.join('\n')}
`;

export const loinc = (code, text) => ({ text, coding: [{ system: 'http://loinc.org', code }] });
export const amount = (value, unit = 'mg/dL') => ({ value, unit });

export const lab = (code, effectiveDateTime, fields = {}) => ({
  resourceType: 'Observation',
  status: 'final',
  category: [{ coding: [{ code: 'laboratory' }] }],
  subject: { display: NAME },
  code,
  effectiveDateTime,
  ...fields,
});

export const CHOLESTEROL = lab(loinc('2093-3', 'Cholesterol, total'), '2025-02-03', {
  id: 'c2',
  valueQuantity: amount(212),
  referenceRange: [{ low: amount(100), high: amount(199), text: '100 - 199' }],
  interpretation: [{ coding: [{ code: 'H' }] }],
});

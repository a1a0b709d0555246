// Lays out the report that `vitals report` has embedded. Its text only ever becomes text nodes.
import { chartCanvas } from './report-chart.ts';
import { type Row, reportSchema, type Section } from './report-data.ts';

/** A longer section may run over the end of a page, or it would leave much of one empty. */
const MOST_ROWS_KEPT_TOGETHER = 14;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

function rowOf({ name, text, detail, basis }: Row): HTMLElement {
  const figure = element('td', element('strong', text));
  if (detail) figure.append(' ', element('span', detail));
  const basisCell = element('td', basis);
  basisCell.className = 'basis';
  return element('tr', element('th', name), figure, basisCell);
}

const listOf = (notes: string[]) => element('ul', ...notes.map((note) => element('li', note)));

function sectionOf({ title, rows, chart, notes }: Omit<Section, 'status'>): HTMLElement {
  const section = element('section', element('h2', title), element('table', ...rows.map(rowOf)));
  section.classList.toggle('long', rows.length > MOST_ROWS_KEPT_TOGETHER);
  if (chart) {
    section.append(element('figure', element('figcaption', chart.title), chartCanvas(chart)));
  }
  if (notes.length > 0) section.append(listOf(notes));
  return section;
}

/** They share one short table, so that a phone's data is not lost among empty headings. */
function absentSection(sections: Section[]): HTMLElement {
  const rows = sections.map(({ title, status, notes }) => {
    const reason = element('td', element('strong', status), ' ', element('span', notes.join(' ')));
    return element('tr', element('th', title), reason);
  });
  return element(
    'section',
    element('h2', 'Without data in this period'),
    element('table', ...rows),
  );
}

const embedded = document.getElementById('report')?.textContent ?? '';
const { title, period, sections, notes } = reportSchema.parse(JSON.parse(embedded));
const dates = `${period.start_date} to ${period.end_date}`;
const recorded = sections.filter(({ rows }) => rows.length > 0);
const absent = sections.filter(({ rows }) => rows.length === 0);

document.title = `${title}, ${dates}`;
document.body.append(
  element('header', element('h1', title), element('p', dates)),
  ...recorded.map(sectionOf),
  ...(absent.length > 0 ? [absentSection(absent)] : []),
  sectionOf({ title: 'Notes', rows: [], notes }),
);

import type { Chart as Spec } from '@vitals/core/chart';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
);

const COLOURS = ['#3b82f6', '#7c3aed', '#14b8a6', '#f59e0b', '#ef4444', '#64748b'];
const THEMES = {
  light: { text: '#475569', grid: '#e2e8f0' },
  dark: { text: '#cbd5e1', grid: '#334155' },
};
export type Theme = keyof typeof THEMES;

export function draw(
  canvas: HTMLCanvasElement,
  { kind, x, x_label, series }: Spec,
  theme: Theme,
): void {
  Chart.getChart(canvas)?.destroy();
  const { text, grid } = THEMES[theme];
  const [stacked, isScatter] = [kind === 'stacked', kind === 'scatter'];
  const axis = (label: string) => ({
    stacked,
    grid: { color: grid },
    title: { display: true, text: label, color: text },
  });
  const [first] = series;
  const yLabel =
    series.length > 1 ? (/\((.+)\)$/.exec(first?.name ?? '')?.[1] ?? '') : (first?.name ?? '');
  new Chart(canvas, {
    type: kind === 'stacked' ? 'bar' : kind,
    data: {
      labels: x,
      datasets: series.map(({ name, values }, index) => ({
        label: name,
        data: isScatter ? values.map((y, at) => ({ x: Number(x[at]), y })) : values,
        backgroundColor: COLOURS[index],
        borderColor: COLOURS[index],
        pointRadius: x.length > 120 && !isScatter ? 1.5 : 3,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      color: text,
      interaction: { mode: isScatter ? 'nearest' : 'index', intersect: false },
      plugins: { legend: { display: series.length > 1 } },
      scales: {
        x: { ...axis(x_label), ticks: { color: text, maxRotation: 0, autoSkipPadding: 24 } },
        y: { ...axis(yLabel), ticks: { color: text } },
      },
    },
  });
}

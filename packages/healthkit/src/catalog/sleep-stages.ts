import { lettersOf, meaningsOf, type Spellings } from './letters.ts';

/** Health Auto Export writes stages in the phone's language. docs/auto-export.md says which are confirmed. */
const STAGES: Record<string, Spellings> = {
  English: {
    InBed: 'In Bed',
    Awake: 'Awake',
    AsleepUnspecified: 'Asleep|Unspecified|Asleep Unspecified',
    AsleepCore: 'Core|Asleep Core',
    AsleepDeep: 'Deep|Asleep Deep',
    AsleepREM: 'REM|Asleep REM',
  },
  German: {
    InBed: 'Im Bett',
    Awake: 'Wach',
    AsleepUnspecified: 'Schlafend|Schlaf|Eingeschlafen|Nicht spezifiziert|Nicht angegeben',
    AsleepCore: 'Kern|Kernschlaf',
    AsleepDeep: 'Tief|Tiefschlaf',
    AsleepREM: 'REM-Schlaf',
  },
  French: {
    InBed: 'Au lit',
    Awake: 'Éveillé|Éveil|Réveillé',
    AsleepUnspecified: 'Endormi|Sommeil|Non spécifié',
    AsleepCore: 'Lent|Léger|Essentiel|Noyau|Sommeil lent|Sommeil léger',
    AsleepDeep: 'Profond|Sommeil profond',
    AsleepREM: 'Paradoxal|Sommeil paradoxal',
  },
  Spanish: {
    InBed: 'En cama|En la cama',
    Awake: 'Despierto|Vigilia',
    AsleepUnspecified: 'Dormido|Durmiendo|Sin especificar|No especificado',
    AsleepCore: 'Esencial|Núcleo|Principal|Ligero|Sueño esencial',
    AsleepDeep: 'Profundo|Sueño profundo',
    AsleepREM: 'MOR|Sueño REM',
  },
  Portuguese: {
    InBed: 'Na cama',
    Awake: 'Acordado|Desperto',
    AsleepUnspecified: 'Adormecido|Dormindo|A dormir|Não especificado',
    AsleepCore: 'Núcleo|Essencial|Leve|Sono essencial',
    AsleepDeep: 'Profundo|Sono profundo',
    AsleepREM: 'Sono REM',
  },
  Italian: {
    InBed: 'A letto',
    Awake: 'Sveglio|Veglia',
    AsleepUnspecified: 'Addormentato|Sonno|Non specificato',
    AsleepCore: 'Nucleo|Principale|Leggero|Sonno principale',
    AsleepDeep: 'Profondo|Sonno profondo',
    AsleepREM: 'Sonno REM',
  },
  Dutch: {
    InBed: 'In bed',
    Awake: 'Wakker',
    AsleepUnspecified: 'Slapend|In slaap|Slaap|Niet gespecificeerd',
    AsleepCore: 'Kern|Kernslaap',
    AsleepDeep: 'Diep|Diepe slaap',
    AsleepREM: 'Remslaap',
  },
  Japanese: {
    InBed: '就寝中|ベッドで|ベッド内',
    Awake: '覚醒|起きている',
    AsleepUnspecified: '睡眠|睡眠中|未指定',
    AsleepCore: 'コア|コア睡眠',
    AsleepDeep: '深い|深い睡眠|ディープ',
    AsleepREM: 'レム|レム睡眠',
  },
  SimplifiedChinese: {
    InBed: '卧床|在床上|卧床时间',
    Awake: '清醒|清醒时间',
    AsleepUnspecified: '睡眠|睡着|入睡|睡眠时长|睡眠时间|未指定',
    AsleepCore: '核心|核心睡眠',
    AsleepDeep: '深度|深度睡眠|深睡',
    AsleepREM: '快速动眼期|快速动眼|快速眼动|快速动眼睡眠|快速眼动睡眠',
  },
  TraditionalChinese: {
    InBed: '臥床|在床上|臥床時間',
    Awake: '清醒|清醒時間',
    AsleepUnspecified: '睡眠|睡著|入睡|睡眠時間|未指定',
    AsleepCore: '核心|核心睡眠',
    AsleepDeep: '深層|深層睡眠|深度',
    AsleepREM: '快速動眼期|快速動眼|快速眼動|快速動眼睡眠',
  },
};

const CATEGORIES = meaningsOf(Object.values(STAGES));

/** Apple's name for a stage as apps spell it: `In Bed`, `asleepREM`, `Kern`. Undefined if unknown. */
export function sleepCategory(text: string): string | undefined {
  return CATEGORIES.get(lettersOf(text).replace(/^hkcategoryvaluesleepanalysis/, ''));
}

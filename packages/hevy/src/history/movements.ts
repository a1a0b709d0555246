// Tells the muscles of an exercise from its title, in English, Spanish, Portuguese, French and German.
import type { Muscle } from '../api/muscles.ts';
import { plainWordsOf } from './exercise-names.ts';

/** The primary muscle and then the secondary ones, and patterns for a title in plain words. */
type Movement = [muscles: Muscle[], ...patterns: RegExp[]];

const UNKNOWN: Muscle[] = [];
const CHEST_PRESS: Muscle[] = ['chest', 'triceps', 'shoulders'];
const TRICEPS_PRESS: Muscle[] = ['triceps', 'chest', 'shoulders'];
const SHOULDER_PRESS: Muscle[] = ['shoulders', 'triceps'];
const SQUAT: Muscle[] = ['quadriceps', 'glutes', 'hamstrings'];
const ROW: Muscle[] = ['upper_back', 'lats', 'biceps', 'forearms'];
const VERTICAL_PULL: Muscle[] = ['lats', 'upper_back', 'biceps', 'forearms'];

/** The first match wins, so "leg curl" stands above "curl", and "jalón al pecho" above "pecho". */
const MOVEMENTS: Movement[] = [
  // These borrow the words of a lift, or join two lifts.
  [
    UNKNOWN,
    /stretch|estiramiento|alongamento|etirement|dehn|mobili|movilidad|foam roll|warm ?up/,
    /jefferson curl|tibia|scapula|escapul|serratus|hip flex|flexion de cadera|flexao de quadril/,
    /(curl|squat|lunge) (to|and|with) .*(press|curl|raise)|squat row|reverse hyper|copenhag/,
    /pompes? piqu|plancha con remo|jalon con cuerda$|(lateral|shoulder) fl(y|ie)|aperturas? lateral/,
  ],
  [
    ['full_body', 'quadriceps', 'glutes', 'traps', 'shoulders'],
    /\b(clean|snatch|jerk)(e?s)?\b(?! grip)|thruster|high pulls?\b|overhead squat/,
    /\b(cargada|arrancada|arranque|envion|dos tiempos|arranco|arremesso)\b/,
    /\barrache\b|epaule jete|^epaule( barre| debout|$)|\b(reißen|reissen|umsetzen|(aus)?sto(ß|ss)en)\b/,
  ],
  [
    ['full_body'],
    /burpee|muscle up|(kettlebell|kb) swing|swing.*(kettlebell|pesa rusa)|turkish|wall ball|ball slam/,
    /farmer|granjero|fazendeiro|fermier|sled (push|pull)|mountain climber|jumping jack|polichinelo/,
  ],
  [
    ['neck'],
    /^(lying |seated )?neck (curl|ext|flex)|(curl|extension|flexion) (de|du) (cuello|cou)\b/,
  ],
  [
    ['calves'],
    /\bcalf|calves|gemelo|pantorrilla|elevac\w+ de talon|panturrilha|gemeos|mollet|waden/,
  ],
  [
    ['forearms'],
    /wrist|forearm(?! plank)|gripper|muneca|antebra[zc]o|de punho|poignet|avant bras|handgelenk|unterarm(?!stutz)/,
  ],
  [['abductors'], /^(?!.*(shoulder|hombro|ombro|epaule|schulter)).*abdu[ckzt]/],
  [
    ['adductors'],
    /^(?!.*(shoulder|hombro|ombro|epaule|schulter|chest|pecho|peito|pector)).*(\b|huft)add?u[ckzt]/,
  ],
  [['quadriceps'], /reverse nordic|nordic.* (invers|revers)/],
  [
    ['hamstrings', 'glutes', 'lower_back'],
    /romanian|\b(rdl|sldl)s?\b|(straight|stiff) leg(ged)? deadlift|good morning|glute ham/,
    /rumano|peso muerto.*piernas? (rect|rigid|estirad)|buenos dias|romeno|\bstiff\b|bom dia/,
    /roumain|terre.*jambes tendues|rumanisch|gestreckt.*kreuzheben|kreuzheben.*gestreckt/,
  ],
  [
    ['hamstrings'],
    /leg curl|ham(string)?s? curl|nordic(?! walk)|femoral|isquio|ischio|bein ?(beuge|curl)/,
    /curls? (de |des |a )?(una |une )?(pierna|perna|jambe)|\bflexora?\b|flex(ion|ao) des? (pierna|perna|jambe)/,
  ],
  [
    ['glutes', 'hamstrings', 'quadriceps', 'lower_back', 'upper_back', 'traps'],
    /deadlift|peso muerto|levantamento terra|terra sumo|souleve de terre|kreuzheben/,
  ],
  [
    ['glutes', 'hamstrings'],
    /hip ?thrust|glute? bridge|pull through|empuje de cadera|puente (de |para )?glut/,
    /elevacao (pelvica|de quadril)|pont fessier|releve de bassin barre|frog pump|(huft|becken)heben|impulso de cadera/,
  ],
  [
    ['quadriceps'],
    /leg extension|extension(es|s)? (de |des |a )?(una |une )?(pierna|cuadricep|jambe)|extensora|beinstreck/,
    /extensao de (perna|joelho)|wall sit/,
  ],
  [
    SQUAT,
    /squat|leg press|lunge|step ?up|box jump|sentadilla|zancada|estocada|\bprensa\b(?!.*(pecho|hombro|banca|militar|tricep))/,
    /press de pierna|agachamento|afundo|avanco|passada|bulgar|\bfentes?\b|presse a cuisse/,
    /kniebeuge|beinpresse|ausfallschritt|hackenschmidt/,
  ],
  [
    ['lower_back', 'glutes', 'hamstrings'],
    /back extension|h[iy]perexten|superman|extensi?(on|ao)(es|s)? (de |du )?(espalda|l[uo]mba|dos\b)|ruckenstreck/,
  ],
  [
    ['glutes'],
    /glute|fessier|gesa(ß|ss)|rear kick|donkey kick|fire hydrant|clamshell|bird dog|lateral leg raise/,
  ],
  [
    ['abdominals'],
    /crunch|\bplank(?!.*(row|push))|\bsit ?ups?\b|(leg|knee) raise|^ab(s|dos?)?\b|abdom|^obliques?\b|\bv ups?\b/,
    /(russian|cable|torso|oblique) twist|torso rotation|side bend|dead bug|hollow|pallof|wood ?chop/,
    /toes to bar|pies a (la )?barra|flexion lateral (mancuerna|de tronco)|dragon ?flag|jackknife|heel tap|toe touch|flutter kick|\bl sit|landmine 180/,
    /plancha|prancha|gainage|^planche( laterale|$)|^planke|unterarmstutz|seitstutz|bauch(presse|roller)/,
    /(giro|twist|rotacao|rotation) russ?[aoe]|(bein|knie)heben/,
    /(elevac\w+|levantamiento|releves?) des? (pierna|rodilla|perna|joelho|jambe|genou)(?!.*lateral)/,
  ],
  [
    ['shoulders', 'upper_back'],
    /face ?pull|rear (delt|fl(y|ie))|bent over (\w+ )?fl(y|ie)|reverse (\w+ )?(fly|flye|pec|butterfly)|pull ?apart|butterfly revers/,
    /(vuelo|apertura|deltoide|elevac|ombro)\w* posterior|pajaro|(jalon|tiron) (a la cara|facial)|oiseau/,
    /(a[pb]ertura|vuelo|crucifixo|voador|ecarte|fly|deck|mariposa|butterfly)\w* (\w+ )?(inver[st]|revers|arriere)/,
    /tirage (au |vers |vers le )?visage|(umgekehrte|reverse) fliegende|hintere schulter/,
  ],
  [
    ['shoulders', 'traps', 'biceps'],
    /upright (\w+ )?row|remo (al menton|al cuello|vertical|de pie)|remada alta|(tirage|rowing) (au )?menton/,
    /rowing debout|aufrechtes rudern|rudern aufrecht/,
  ],
  [
    ['shoulders'],
    /(lateral|front|side|\by|plate) (\w+ )?raise|elevac\w+ (lateral|latera|fronta)|vuelos? (lateral|frontal)/,
    /elevations? (laterale|frontale)|(seit|front)(en)?heben/,
  ],
  [
    ['traps'],
    /shrug|encogimientos? (de hombro|con (barra|mancuerna))|encolhimento|haussement|schulter(heben|zucken)/,
  ],
  [
    TRICEPS_PRESS,
    /close grip.*bench|bench.*close grip|diamond push|jm press|(bench|triceps?|seated|floor) dip/,
    /(banca|supino|couche|bankdrucken).*(cerrado|estrecho|fechad|serre|\beng)|enges bankdrucken|diamant/,
    /f[ou]ndos? sentado|dips? assis|sitzende dips?|dips? ?(machine|maschine) (assis|sitzend)/,
    /(fondos?|mergulho|dips?) (en |no |sur |de )?(banc|tricep)/,
  ],
  [
    ['lats'],
    /pull ?over|pulover|uberzug|straight arm|(jalon|pulldown|puxada|tirage).*(bra[zc]os? (recto|reto|estendido)|bras tendu)/,
  ],
  [
    ['triceps'],
    /tri[cz]ep|skull|pushdown|pressdown|french press|(press|rosca|curl) frances|rosca testa|rompecraneo|barre au front|stirndrucken/,
  ],
  [ROW, /(traction|dominada|barra fixa).* australi/],
  [
    VERTICAL_PULL,
    /pulldown|\b(pull|chin) ?ups?\b|jalon|dominada|puxada|barra fixa|traction/,
    /tirage (poitrine|vertical|nuque|haut)|lat ?(zug|ziehen)|klimmzug/,
  ],
  [
    ['cardio'],
    /treadmill|ellipti|eliptic|rowing machine|stair|jump rope|swim|spinning|air bike|battle rope/,
    /^(running|run|walking|hiking|cycling|boxing|hiit|sprints?|ski erg)$|(recumbent|stationary|exercise) bike/,
    /caminadora|cinta de correr|correr en cinta|remo ergom|^(cinta|correr|caminar|ciclismo)$|bicicleta (estatica|ergom)|natac|saltar (la )?(cuerda|comba)/,
    /^maquina de (remo|escalera)s?$|esteira|^(corrida|caminhada)$|pular corda|tapis (de course|roulant)|rameur/,
    /^(velo|marche|course|course a pieds?|velo (machine|d appartement)|natation|laufen|gehen|radfahren|wandern)$|corde a sauter/,
    /laufband|crosstrainer|ruder(gerat|maschine$)|ergometer|seilspringen|schwimmen/,
  ],
  [ROW, /\brows?\b|\bremo\b|remada|\browing .|tirage (horizontal|bas|assis|bucheron)|rudern/],
  [['upper_back'], /rack pull|dead hang/],
  [
    ['biceps'],
    /bi[cz]ep|\brosca\b|(hammer|scott|konzentrations|hantel|kabel) ?curl|^curls?( (barre|halteres?|poulie|con|a la)\b|$)/,
    /\b(hammer|preacher|concentration|spider|zottman|drag|incline|reverse|bayesian|waiter|pinwheel|ez|bar|barbell|dumbbell|db|cable|rope|plate|kettlebell|grip|arm|overhead|the back) curl/,
    /curls? (\w+ )?(martillo|predicador|concentra|arana|inclin|invers|invertido|marteau|pupitre|scott|bayes|altern|detras)/,
    /^curls? (dumbbell|barbell|cable|mancuerna|barra|polea)/,
  ],
  [
    SHOULDER_PRESS,
    /(shoulder|overhead|push|arnold) (\w+ )?press|\bohp\b|militar|militaire|arnold|(pike|handstand) push/,
    /press (de |sobre la )?(hombro|cabeza)|prensa de hombro|desenvolvimento|(developpe|presse) (\w+ )?epaule/,
    /(schulter|uberkopf|nacken)(drucken|presse)/,
  ],
  [
    ['chest'],
    /\bfl(y|ys|yes?|ies)\b|butterfly(?! kick)|pec?k? de[ck]|cross ?over|apertura|cruces? (de|en) (polea|cable)|cables cruzados/,
    /mariposa|crucifixo|voador|\becartes? (couche|incline|decline|poulie|halter|machine|a la)|^ecarte|fliegende/,
  ],
  [
    CHEST_PRESS,
    /bench ?press|^bench$|(chest|floor|hex|plate|squeeze|incline|decline) (\w+ )?press|\b(push|press) ?ups?\b|(?<!hip )\bdips?\b/,
    /press (de |en )?(banca|banco|pecho|inclinado|declinado|plano)|prensa de pecho|\bfondos?\b|lagartija/,
    /^flexion(es)?($| de brazo| inclinad| declinad| con peso)|^supino|^flexao($| de braco| inclinad| declinad)|paralelas|peito na paralela/,
    /developpe (couche|incline|decline)|\bpompes?\b|bankdrucken|brustpresse|liegestutz/,
  ],
];

/** The primary muscle and then the secondary ones. Empty where the title does not tell. */
export function musclesOf(title: string): Muscle[] {
  const text = plainWordsOf(title).join(' ');
  const match = MOVEMENTS.find(([, ...patterns]) => patterns.some((one) => one.test(text)));
  return match?.[0] ?? UNKNOWN;
}

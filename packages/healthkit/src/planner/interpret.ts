import type { Token } from './grammar.ts';
import { Decline, Slots } from './lexer.ts';
import type { Measure } from './measures.ts';
import type { Aggregate, Grain, Plan, Subject } from './plan.ts';
import { splitQuestion, thresholdOf } from './scopes.ts';
import { coversDistance, namesSubject, subjectOf } from './subjects.ts';

type Extreme = Token & { is: 'extreme' };
type MeasureOf = (subject: Subject, unit: string | undefined) => Measure;

const SEVERAL = 5;

/** "Longest" and "fastest" name a quantity as well as an end. */
function withImplied(subject: Subject, extreme: Extreme | undefined): Subject {
  if (subject.of !== 'workouts' || subject.quantity) return subject;
  if (extreme?.sense === 'speed')
    return { ...subject, quantity: subject.types[0] === 'WorkoutCycling' ? 'speed' : 'pace' };
  if (extreme?.sense !== 'length') return subject;
  return { ...subject, quantity: coversDistance(subject.types) ? 'distance' : 'duration' };
}

function endOf({ end, sense }: Extreme, measure: Measure): 'max' | 'min' {
  const fits = {
    length: measure.addsUp,
    speed: /\//.test(measure.unit),
    merit: measure.addsUp || measure.isLowerBetter,
    clock: measure.unit === 'clock',
  };
  if (sense && !fits[sense]) throw new Decline('it cannot tell which end is meant');
  const isUnclear = measure.isLowerBetter ? !sense : end === 'min' && measure.max && !measure.min;
  if (isUnclear) throw new Decline(`it cannot tell the ${end} of a workout's ${measure.label}`);
  if (!measure.isLowerBetter) return end;
  return end === 'max' ? 'min' : 'max';
}

/** Reads the main clause. Each of its tokens must find a place in the plan. */
class Reading {
  private readonly slots: Slots<Token>;
  readonly plan: Plan;
  private readonly measure: Measure;
  private readonly extreme: Extreme | undefined;
  private readonly isPlural: boolean;
  private readonly isHabit: boolean;
  /** As in "how many km". */
  private readonly countsAmount: boolean;

  constructor(main: Token[], scopes: Plan['scopes'], measureOf: MeasureOf) {
    // "My longest walk" and "my last walk" are workouts, not days of walking.
    const picksOne = main.some(
      (token) =>
        token.is === 'order' || (token.is === 'extreme' && token.sense && token.sense !== 'merit'),
    );
    const isWalk =
      picksOne &&
      main.some((token) => token.is === 'walking') &&
      !main.some((token) => token.is === 'metric' || token.is === 'noun');
    const slots = new Slots<Token>(isWalk ? [...main, { is: 'workout' }] : main);
    this.slots = slots;
    this.isPlural = main.some(
      (token) => token.is === 'workout' || (token.is === 'activity' && token.isPlural),
    );
    const place = (kind: Token['is']) => main.findIndex((token) => token.is === kind);
    this.countsAmount =
      slots.has('count') && ['unit', 'quantity'].includes(main[place('count') + 1]?.is ?? '');
    if (slots.has('number') && slots.has('aggregate') && place('aggregate') < place('extreme'))
      throw new Decline('it cannot aggregate a ranking');
    let threshold = thresholdOf(
      slots,
      slots.has('noun') ||
        main.some((token) => token.is === 'aggregate' && token.aggregate === 'streak'),
    );
    const isAboutDays =
      slots.has('noun') && (Boolean(threshold) || !main.some((token) => token.is === 'figure'));
    const unit =
      slots.take('unit')?.unit ??
      (!isAboutDays && !threshold && slots.take('percent') ? '%' : undefined);
    this.extreme = slots.take('extreme');

    const isRestDays = !main.some(namesSubject) && scopes[0].conditions.length > 0;
    let subject: Subject = isRestDays
      ? { of: 'days' }
      : withImplied(subjectOf(slots, threshold, unit), this.extreme);
    if (slots.take('negation')) {
      if (subject.of !== 'workouts' || (subject.quantity && !threshold))
        throw new Decline('it cannot apply the negation');
      const absent = { subject, threshold, isNegated: true, shift: 0 };
      for (const scope of scopes) scope.conditions = [...scope.conditions, absent];
      [subject, threshold] = [{ of: 'days' }, undefined];
    }
    this.measure = measureOf(subject, unit ?? threshold?.unit);
    // "How much do I sleep" asks what is usual, but "how much do I weigh" what is now.
    const isPresent = slots.take('present') && !this.measure.isReading;
    this.isHabit = Boolean(slots.take('habit') ?? isPresent);
    if (!this.measure.addsUp) slots.take('loss');
    const isWorkouts = subject.of === 'workouts';
    this.plan = {
      subject,
      aggregate: 'list',
      isExplicit: true,
      scopes,
      threshold,
      near: isWorkouts ? slots.take('place')?.place : undefined,
      isIndoor: isWorkouts ? slots.take('setting')?.isIndoor : undefined,
      take: undefined,
      groupBy: slots.take('grouping')?.grain,
      rank: undefined,
      per: undefined,
      unit: unit ?? threshold?.unit,
    };
    if (subject.of === 'sleep' && subject.figure === 'stages') this.readStages();
    else this.read();
    slots.finish();
  }

  /** Whether each row is a thing that happened, so that "how many" counts rows. */
  private get isEvents(): boolean {
    const { subject } = this.plan;
    return subject.of === 'workouts' || (subject.of === 'sleep' && subject.figure === 'nap');
  }

  private read(): void {
    const { slots, plan, measure, extreme } = this;
    const aggregates = slots.takeAll('aggregate').map(({ aggregate }) => aggregate);
    // "Average total sleep" is a mean, and so is what a trend in averages is a trend of.
    const [asked, second] = aggregates.filter(
      (one) => aggregates.length === 1 || one !== (aggregates.includes('total') ? 'total' : 'mean'),
    );
    if (second) throw new Decline('the question has more than one aggregate');
    const nouns = slots.takeAll('noun').map(({ grain }) => grain);
    if (nouns.length > 1) throw new Decline('it cannot tell what to list');
    const [noun] = nouns;
    const number = slots.take('number')?.value;
    const { end: order, mayBeClock } = slots.take('order') ?? {};
    const { period, weekdays } = plan.scopes[0];
    if (order && (weekdays?.length ?? 0) > 1 && number && !this.isEvents)
      throw new Decline('it cannot count back in weekends or working weeks');
    if (number && !order && !extreme) throw new Decline('it cannot place a number');

    if (asked === 'streak') this.readStreak(noun, order);
    else if (mayBeClock && measure.unit === 'clock') {
      if (number || asked || !(period || weekdays))
        throw new Decline('"latest" may be the last or the most late');
      plan.rank = { end: 'max', count: 1 };
    } else if (extreme) this.readRanking(extreme, asked, noun, number, order);
    else {
      if (order) plan.take = { end: order, count: number ?? 1 };
      plan.aggregate = this.aggregateFor(asked, noun);
      this.readRates();
    }
    slots.take('listing');
    slots.take('amount');
    if (plan.aggregate === 'list') slots.take('when');
    if (measure.unit === 'clock') slots.take('when');
    if (
      plan.scopes.length === 2 &&
      (plan.groupBy || plan.rank || plan.take || plan.aggregate === 'list')
    ) {
      throw new Decline('it can compare only two single figures');
    }
    // "On Monday" is one day, of which nobody asks what is usual.
    const isOfSeveral = this.isHabit || (asked === 'mean' && !measure.isReading && !this.isEvents);
    if (isOfSeveral && period?.from.equals(period.to)) throw new Decline('one day has no mean');
    if (plan.aggregate === 'total' && !measure.addsUp)
      throw new Decline('these readings cannot be added up');
  }

  private readStages(): void {
    const { plan, slots, extreme } = this;
    const isByNight =
      (plan.groupBy ?? 'day') === 'day' && (slots.take('rate')?.grain ?? 'day') === 'day';
    if (!isByNight || extreme || plan.threshold || plan.unit || plan.scopes.length > 1)
      throw new Decline('it lists all stages only night by night');
    slots.take('listing');
    plan.groupBy = undefined;
  }

  private readStreak(noun: Grain | undefined, order: string | undefined): void {
    const { plan, extreme, slots } = this;
    const hasTest = plan.threshold || this.isEvents || plan.subject.of === 'days';
    if (
      !hasTest ||
      order === 'first' ||
      this.measure.isFrequent ||
      extreme?.end === 'min' ||
      (noun && noun !== 'day') ||
      plan.groupBy ||
      plan.scopes[0].weekdays
    ) {
      throw new Decline(
        'it knows only the longest and the current streak of days that meet a test',
      );
    }
    slots.take('count');
    plan.aggregate = 'streak';
  }

  private readRanking(
    extreme: Extreme,
    asked: Aggregate | undefined,
    noun: Grain | undefined,
    number?: number,
    order?: string,
  ): void {
    const { slots, plan, measure } = this;
    const end = endOf(extreme, measure);
    const rate = slots.take('rate')?.grain;
    const counts = slots.take('count');
    const grain = noun ?? rate;
    const isUnmeasured = plan.subject.of === 'workouts' && !plan.subject.quantity;
    if (order || (noun && rate && rate !== noun && rate !== 'day'))
      throw new Decline('it cannot rank this');
    if (plan.groupBy || plan.scopes.length === 2) {
      if (isUnmeasured || asked || number || (grain && grain !== 'day'))
        throw new Decline('it cannot rank this');
      plan.aggregate = end;
      return;
    }
    plan.rank = {
      end,
      count: number ?? (slots.has('listing') && this.isPlural && !grain ? SEVERAL : 1),
    };
    slots.take('when');
    const isOfRows = !grain || (grain === 'day' && !this.isEvents && asked !== 'mean');
    if (isOfRows) {
      if (isUnmeasured || (asked && asked !== 'total' && (!this.isEvents || measure.max)))
        throw new Decline('it cannot tell what to rank by');
      return;
    }
    plan.groupBy = grain;
    if (end === 'min' && !extreme.sense && this.isEvents && measure.addsUp && grain !== 'activity')
      throw new Decline('it cannot rank the periods that had none');
    const isCounted = isUnmeasured || (this.isEvents && plan.subject.of === 'sleep');
    const isUnclear =
      plan.subject.of === 'workouts' &&
      coversDistance(plan.subject.types) &&
      !this.isPlural &&
      !counts;
    if (isUnmeasured && isUnclear)
      throw new Decline('it cannot tell whether to rank by distance or by number');
    // "Which day was my longest run" asks for one workout, not for a day's sum.
    if (extreme.sense && extreme.sense !== 'merit' && this.isEvents) {
      if (grain !== 'day') throw new Decline('it cannot rank this');
      plan.groupBy = undefined;
    } else if (isCounted) plan.aggregate = 'count';
    else plan.aggregate = asked ?? (noun && rate === 'day' ? 'mean' : this.usualFor(grain));
  }

  /** A night's sleep and a typical Monday are means; a month's steps and distance are totals. */
  private usualFor(grain: Grain | undefined): Aggregate {
    const isTypical =
      !this.isEvents &&
      grain !== undefined &&
      grain !== 'day' &&
      (grain === 'weekday' || this.plan.subject.of === 'sleep');
    return this.measure.addsUp && !isTypical ? 'total' : 'mean';
  }

  private aggregateFor(asked: Aggregate | undefined, noun: Grain | undefined): Aggregate {
    const { slots, plan, measure, isEvents } = this;
    const { subject, threshold } = plan;
    const [counts, times] = [slots.take('count'), slots.take('times')];
    if (noun && noun !== 'day') throw new Decline(`it cannot count or list by ${noun} here`);
    const hasTest = Boolean(threshold) || isEvents || subject.of === 'days';
    const countsDays = noun && hasTest && (counts || times || slots.has('percent'));
    if (countsDays && threshold && asked === 'mean' && measure.isReading) threshold.isOfMean = true;
    else if (countsDays && asked && asked !== 'total' && !slots.has('rate'))
      throw new Decline('it cannot place the aggregate');
    if (noun && hasTest && slots.take('percent')) return 'share';
    if (noun && hasTest && (counts || times || asked === 'total')) return 'days';
    if (subject.of === 'days' && (counts || times)) return 'days';
    if (noun && counts && !slots.has('rate'))
      throw new Decline('it cannot tell which days to count');

    const isUnmeasured =
      subject.of === 'workouts'
        ? !subject.quantity || Boolean(threshold && !this.countsAmount && (counts || times))
        : isEvents && !plan.unit && Boolean(counts || times);
    if (
      isUnmeasured &&
      (counts ||
        times ||
        asked === 'total' ||
        ((plan.groupBy || slots.has('rate') || plan.scopes.length === 2) && !plan.take))
    ) {
      if (asked && asked !== 'total' && !(asked === 'mean' && slots.has('rate')))
        throw new Decline('it cannot tell what to measure');
      plan.isExplicit = asked === 'mean';
      if (times && this.isHabit && !plan.groupBy && !slots.has('rate')) plan.per = 'week';
      return 'count';
    }
    if (isUnmeasured && asked) throw new Decline('it cannot tell what to measure of the workouts');
    const { period, weekdays, conditions } = plan.scopes[0];
    if (threshold && !isEvents) {
      // "Did I hit 10,000 steps yesterday" is answered by that day's figure.
      if (measure.addsUp && period?.from.equals(period.to) && !(asked || counts || times)) {
        [plan.threshold, plan.isExplicit] = [undefined, false];
        return 'total';
      }
      if ((times && !measure.isFrequent) || (counts && !asked && subject.of === 'sleep'))
        return 'days';
      if (asked || counts || times || !(noun || plan.take || slots.has('when')))
        throw new Decline('it cannot place the threshold');
    }
    if (times && measure.unit !== 'count') throw new Decline('it does not know how many times');
    if (counts && !measure.addsUp && !plan.unit && !asked)
      throw new Decline('these readings cannot be counted');
    if (this.isHabit && isEvents && slots.has('when'))
      throw new Decline('it knows no times of day');
    if (asked) return asked;
    if (isUnmeasured || (threshold && !this.countsAmount) || plan.take || subject.of === 'days')
      return 'list';
    if (slots.has('when') && measure.unit !== 'clock') {
      if (!isEvents) throw new Decline('it cannot tell which time is meant');
      return 'list';
    }
    if (this.isHabit && !slots.has('rate')) return 'mean';

    const isFiltered = Boolean(weekdays) || conditions.length > 0;
    if (measure.isReading && !period && !isFiltered && !plan.groupBy && !slots.has('rate')) {
      plan.take = { end: 'last', count: 1 };
      return 'list';
    }
    plan.isExplicit = false;
    const wantsTotal = counts && period && subject.of === 'metric' && plan.scopes.length === 1;
    return isFiltered && !isEvents && !wantsTotal ? 'mean' : this.usualFor(plan.groupBy);
  }

  /** "Steps per week" is a series, and "average steps per week" is one figure. */
  private readRates(): void {
    const { slots, plan, measure, isEvents } = this;
    const rates = slots.takeAll('rate').map(({ grain }) => grain);
    const [rate, extra] =
      rates.length > 1 || plan.groupBy ? rates.filter((grain) => grain !== 'day') : rates;
    const isDaily = rates.includes('day') && rate !== 'day';
    if (extra || (rate && plan.groupBy && rate !== plan.groupBy) || (isDaily && isEvents))
      throw new Decline('it cannot group this');
    if (isDaily && !plan.isExplicit) plan.aggregate = 'mean';
    if (!rate || plan.groupBy) return;

    const isCount = plan.aggregate === 'count' || plan.aggregate === 'days';
    const wantsMean =
      (isCount
        ? plan.isExplicit && plan.aggregate === 'count'
        : plan.aggregate === 'mean' && plan.isExplicit) || this.isHabit;
    const isOneRowADay = rate === 'day' && !isEvents;
    const isOfTotals =
      measure.addsUp &&
      !isDaily &&
      (isEvents || plan.subject.of === 'metric') &&
      ['day', 'week', 'month', 'year'].includes(rate);
    if (isOneRowADay && (wantsMean || ['median', 'spread', 'trend'].includes(plan.aggregate))) {
      if (!plan.isExplicit) plan.aggregate = 'mean';
    } else if (wantsMean && (isOfTotals || isCount)) {
      plan.per = rate;
      if (!isCount) plan.aggregate = 'total';
    } else if (['total', 'mean', 'count', 'days'].includes(plan.aggregate) || !measure.addsUp) {
      plan.groupBy = rate;
      if (!plan.isExplicit && !isCount && !isDaily) plan.aggregate = this.usualFor(rate);
    } else throw new Decline(`it cannot take this per ${rate}`);
  }
}

export function interpret(tokens: Token[], measureOf: MeasureOf): Plan {
  const { main, scopes } = splitQuestion(tokens);
  return new Reading(main, scopes, measureOf).plan;
}

import { Decline } from '../query/decline.ts';
import type { Measure } from '../query/measures.ts';
import type { Grain, Plan, Subject } from '../query/plan.ts';
import { aggregateFor, readRates } from './aggregates.ts';
import type { Clause, Extreme } from './clause.ts';
import { readRanking } from './ranking.ts';
import { splitQuestion, thresholdOf } from './scopes.ts';
import { Slots } from './slots.ts';
import { coversDistance, namesSubject, subjectOf } from './subjects.ts';
import type { Token } from './token.ts';

type MeasureOf = (subject: Subject, unit: string | undefined) => Measure;

/** "Longest" and "fastest" name a quantity as well as an end. */
function withImplied(subject: Subject, extreme: Extreme | undefined): Subject {
  if (subject.of !== 'workouts' || subject.quantity) return subject;
  if (extreme?.sense === 'speed')
    return { ...subject, quantity: subject.types[0] === 'WorkoutCycling' ? 'speed' : 'pace' };
  if (extreme?.sense !== 'length') return subject;
  return { ...subject, quantity: coversDistance(subject.types) ? 'distance' : 'duration' };
}

/** Reads the main clause. Each of its tokens must find a place in the plan. */
class Reading implements Clause {
  readonly slots: Slots<Token>;
  readonly plan: Plan;
  readonly measure: Measure;
  private readonly extreme: Extreme | undefined;
  readonly isPlural: boolean;
  readonly isHabit: boolean;
  readonly countsAmount: boolean;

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

  get isEvents(): boolean {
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
    } else if (extreme) readRanking(this, extreme, asked, noun, number, order);
    else {
      if (order) plan.take = { end: order, count: number ?? 1 };
      plan.aggregate = aggregateFor(this, asked, noun);
      readRates(this);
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
}

export function interpret(tokens: Token[], measureOf: MeasureOf): Plan {
  const { main, scopes } = splitQuestion(tokens);
  return new Reading(main, scopes, measureOf).plan;
}

import { HOUR, MINUTE } from '../../../api/kit/time-range';
import { orgWorld, type World } from '../world';
import { routineRuns, type Routine } from './routine';
import { tasks, type AnyTaskType, type Task } from './task';

const RETRY_MS = MINUTE;
const READ_ONLY_RECHECK_MS = 1000;
/** Timers overflow after 24 days. */
const LONGEST_SLEEP_MS = HOUR;

export interface SchedulerOptions {
  world: World;
  taskTypes: readonly AnyTaskType[];
  routines: readonly Routine[];
  listOrganisations: () => readonly { key: string; createTime: string }[];
  isReadOnly: () => boolean;
  /** Simulated waits take no time. */
  isInstant?: boolean;
}

/** The turns of one lane run in order, and lanes side by side. */
interface Turn {
  orgKey: string;
  lane: string;
  runsAlone?: boolean;
  dueAt: number;
  take: () => Promise<void>;
}

/** Runs tasks and routines when they are due. All that it knows is stored, so a restart loses nothing. */
export class Scheduler {
  private readonly running = new Map<Turn, Promise<void>>();
  private readonly retryAt = new Map<string, number>();
  private cancelTimer?: () => void;
  private isStopping = false;
  private hurries = 0;

  constructor(private readonly options: SchedulerOptions) {}

  /** Starts what is due, and sleeps until the next thing is. Call it after every transaction. */
  wake(): void {
    this.cancelTimer?.();
    if (this.isStopping) return;
    const { world, isReadOnly } = this.options;
    const now = world.clock.now();
    let sleepMs = LONGEST_SLEEP_MS;
    for (const turn of this.turns().toSorted((a, b) => a.dueAt - b.dueAt)) {
      if (this.isHeldUp(turn)) continue;
      const waitMs = Math.max(turn.dueAt, this.retryAt.get(turn.lane) ?? 0) - now;
      if (waitMs <= 0 && !isReadOnly()) this.start(turn);
      else sleepMs = Math.min(sleepMs, waitMs > 0 ? waitMs : READ_ONLY_RECHECK_MS);
    }
    this.cancelTimer = world.clock.after(sleepMs, () => this.wake());
  }

  /** Resolves when nothing that is due is left. */
  async settle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  /** Settles, with every simulated wait cut short meanwhile. */
  async hurry(): Promise<void> {
    this.hurries += 1;
    this.wake();
    await this.settle();
    this.hurries -= 1;
  }

  nextTaskTime(): number {
    const { world, listOrganisations } = this.options;
    return listOrganisations()
      .flatMap(({ key }) => world.store.records.org(key).all(tasks))
      .reduce((earliest, { dueAt }) => Math.min(earliest, dueAt), Infinity);
  }

  stop(): Promise<void> {
    this.isStopping = true;
    this.cancelTimer?.();
    return this.settle();
  }

  private isHeldUp({ orgKey, lane, runsAlone }: Turn): boolean {
    return [...this.running.keys()].some(
      (other) => other.lane === lane || (other.orgKey === orgKey && (runsAlone ?? other.runsAlone)),
    );
  }

  private start(turn: Turn): void {
    const { clock, report } = this.options.world;
    const taken = turn
      .take()
      .catch((error: unknown) => {
        this.retryAt.set(turn.lane, clock.now() + RETRY_MS);
        report(error);
      })
      .then(() => {
        this.running.delete(turn);
        this.wake();
      });
    this.running.set(turn, taken);
  }

  private turns(): Turn[] {
    const { world, routines, taskTypes, listOrganisations } = this.options;
    const isHurried = this.options.isInstant === true || this.hurries > 0;
    return listOrganisations().flatMap(({ key, createTime }) => {
      const records = world.store.records.org(key);
      const taskTurns = records.all(tasks).map((task) => ({
        orgKey: key,
        lane: `${key}/task/${task.type}`,
        runsAlone: taskTypes.find(({ type }) => type === task.type)?.runsAlone,
        dueAt:
          isHurried && task.isSimulatedWait ? Math.min(task.dueAt, world.clock.now()) : task.dueAt,
        take: () => this.runTask(key, task),
      }));
      const routineTurns = routines.map((routine) => {
        const since = records.get(routineRuns, routine.name)?.time ?? Date.parse(createTime);
        return {
          orgKey: key,
          lane: `${key}/routine/${routine.name}`,
          dueAt: since + routine.everyMs,
          take: () => this.runRoutine(key, routine, since),
        };
      });
      return [...taskTurns, ...routineTurns];
    });
  }

  private async runTask(orgKey: string, task: Task): Promise<void> {
    const { world, taskTypes } = this.options;
    const type = taskTypes.find((candidate) => candidate.type === task.type);
    if (!type) throw new Error(`No area runs tasks of the type ${task.type}.`);
    const end = await type.run(task.input, orgWorld(world, orgKey));
    await world.store.transact((platform) => {
      const records = platform.org(orgKey);
      // It was cancelled or replaced while it ran.
      if (records.get(tasks, task.id) !== task) return;
      records.remove(tasks, task.id);
      end(records, { orgKey, now: world.clock.now(), platform });
    });
  }

  private async runRoutine(orgKey: string, routine: Routine, since: number): Promise<void> {
    const org = orgWorld(this.options.world, orgKey);
    const now = org.clock.now();
    await routine.run(org, { since, now });
    await org.transact((records) => records.put(routineRuns, { name: routine.name, time: now }));
  }
}

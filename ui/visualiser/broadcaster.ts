import {
  Actor,
  isMachineSnapshot,
  type AnyActorRef,
  type InspectionEvent,
  type Subscription,
} from 'xstate';
import type { Channel } from '../../machines/kit/services';
import {
  MAX_FRAMES,
  type Frame,
  type LiveActor,
  type LiveMessage,
} from '../../machines/visualiser/live-protocol';
import { THIS_TAB } from './live-channel';
import { runningFlows, runningFlowsChanged } from '../kit/running-flows';

/** Reports this tab's actors for as long as anyone is watching. */
export class Broadcaster {
  private readonly watchers = new Set<string>();
  private readonly inspections = new Map<AnyActorRef, Subscription>();
  private readonly lastSnapshots = new WeakMap<object, unknown>();
  private frames: Frame[] = [];
  private frameCount = 0;
  private stopListening?: () => void;

  constructor(private readonly link: Channel<LiveMessage>) {}

  addWatcher(watcher: string): void {
    this.watchers.add(watcher);
    this.stopListening ??= runningFlowsChanged.listen(() => this.followFlows());
    // What was recorded for earlier watchers first, so that a late one catches up.
    this.post(this.frames);
    this.followFlows();
  }

  removeWatcher(watcher: string): void {
    this.watchers.delete(watcher);
    if (this.watchers.size > 0) return;
    this.stopListening?.();
    this.stopListening = undefined;
    for (const inspection of this.inspections.values()) inspection.unsubscribe();
    this.inspections.clear();
    this.frames = [];
  }

  private followFlows(): void {
    const flows = consoleFlows();
    const gone = [...this.inspections].filter(([flow]) => !flows.includes(flow));
    const fresh = flows.filter((flow) => !this.inspections.has(flow));
    for (const [flow, inspection] of gone) {
      inspection.unsubscribe();
      this.inspections.delete(flow);
      this.record(flow, 'xstate.stop');
    }
    for (const flow of fresh) {
      this.inspections.set(
        flow,
        flow.system.inspect((inspected) => this.observe(inspected)),
      );
    }
    if (fresh.length > 0) this.record(fresh.length === 1 ? fresh[0] : undefined, 'xstate.init');
    if (flows.length === 0) this.link.send({ kind: 'closed', tab: THIS_TAB });
  }

  private observe(inspected: InspectionEvent): void {
    if (inspected.type !== '@xstate.snapshot' || !isMachineSnapshot(inspected.snapshot)) return;
    // An event that no state wanted changes nothing.
    if (this.lastSnapshots.get(inspected.actorRef) === inspected.snapshot) return;
    this.lastSnapshots.set(inspected.actorRef, inspected.snapshot);
    this.record(
      inspected.actorRef instanceof Actor ? inspected.actorRef : undefined,
      inspected.event.type,
    );
  }

  private record(subject: AnyActorRef | undefined, eventType: string): void {
    const frame: Frame = {
      number: this.frameCount++,
      time: Date.now(),
      machineId: subject && machineIdOf(subject),
      eventType,
      actors: consoleFlows().flatMap((flow) => describeTree(flow)),
    };
    this.frames = [...this.frames, frame].slice(-MAX_FRAMES);
    this.post([frame]);
  }

  private post(frames: Frame[]): void {
    if (frames.length > 0)
      this.link.send({ kind: 'frames', tab: THIS_TAB, title: document.title, frames });
  }
}

/** Without the visualiser's own, whose every frame would otherwise cause the next. */
function consoleFlows(): AnyActorRef[] {
  const flows = [...runningFlows].filter((flow) => !machineIdOf(flow)?.startsWith('visualiser-'));
  return flows.some((flow) => machineIdOf(flow) === 'session') ? flows : [];
}

function machineIdOf(actor: AnyActorRef): string | undefined {
  const snapshot: unknown = actor.getSnapshot();
  return isMachineSnapshot(snapshot) ? snapshot.machine.id : undefined;
}

function describeTree(actor: AnyActorRef, parentId?: string): LiveActor[] {
  const snapshot: unknown = actor.getSnapshot();
  const id = actor.sessionId;
  if (!isMachineSnapshot(snapshot)) return [{ id, parentId, name: actor.id }];
  const machineId = snapshot.machine.id;
  const children = Object.values<AnyActorRef | undefined>(snapshot.children);
  return [
    { id, parentId, name: parentId ? actor.id : machineId, machineId, value: snapshot.value },
    ...children.flatMap((child) => (child ? describeTree(child, id) : [])),
  ];
}

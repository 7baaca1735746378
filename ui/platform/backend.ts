/** The way to Rust. */
import { Channel, invoke } from "@tauri-apps/api/core";
import type { Commands, Message, Refusal } from "../bindings";

export type Command = keyof Commands;
export type Reply<C extends Command> = Commands[C][1];
/** Optional for a command that takes none. */
export type Arguments<C extends Command> =
  Record<symbol, never> extends Commands[C][0] ? [given?: Commands[C][0]] : [given: Commands[C][0]];

let last: Promise<unknown> = Promise.resolve();

/** Runs a command at once. It is for those that wait on the player, which must hold up no other. */
export function callUnqueued<C extends Command>(command: C, ...[given]: Arguments<C>): Promise<Reply<C>> {
  return invoke(command, given ?? {});
}

/** Runs a command after all those sent before it; Tauri by itself would let them overtake. */
export function call<C extends Command>(command: C, ...given: Arguments<C>): Promise<Reply<C>> {
  const reply = last.then(() => callUnqueued(command, ...given));
  last = reply.catch(() => undefined);
  return reply;
}

/** Asks for the whole state, and for every change from now on. */
export function connect(receive: (message: Message) => void): Promise<void> {
  return invoke("connect", { channel: new Channel<Message>(receive) });
}

/** Commands reject with a `Refusal`; anything else means that the call itself broke. */
export function asRefusal(error: unknown): Refusal {
  const isRefusal =
    typeof error === "object" && error !== null && "code" in error && !(error instanceof Error);
  return isRefusal ? (error as Refusal) : { code: "system", detail: String(error) };
}

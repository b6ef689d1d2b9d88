// supabase-js on the live socket of the hub whose URL and key are the arguments, in both versions of the protocol.
import assert from "node:assert/strict";
import { createClient, type RealtimeChannel, type SupabaseClient } from "@supabase/supabase-js";

const [url, key] = process.argv.slice(2);
type Player = { client: SupabaseClient; id: string; nickname: string };

async function signUp(nickname: string, vsn: string): Promise<Player> {
  const client = createClient(url, key, { auth: { persistSession: false, autoRefreshToken: false }, realtime: { vsn } });
  const { data } = await client.auth.signUp({ email: `${nickname}@example.org`, password: "Correct-Horse-9" });
  assert.ok(data.user);
  await client.realtime.setAuth();
  const player = { client, id: data.user.id, nickname };
  await call(player, "set_nickname", { nickname });
  return player;
}

async function call(player: Player, name: string, args: object = {}): Promise<unknown> {
  const { data, error } = await player.client.rpc(name, args);
  assert.equal(error, null);
  return data;
}

/** What the subscription has reported so far, with the reason for each failure. */
function subscribe(channel: RealtimeChannel): string[] {
  const reports: string[] = [];
  channel.subscribe((status, error) => reports.push(error ? `${status} ${error.message}` : status));
  return reports;
}

async function until(what: string, isDone: () => boolean): Promise<void> {
  for (const began = Date.now(); !isDone(); await new Promise((resolve) => setTimeout(resolve, 20))) {
    assert.ok(Date.now() - began < 60_000, `never happened: ${what}`);
  }
}

const open = (player: Player, topic: string): RealtimeChannel =>
  player.client.channel(topic, { config: { private: true, broadcast: { ack: true } } });
const isRefusal = (report: string): boolean => report.startsWith("CHANNEL_ERROR Unauthorized");

for (const vsn of ["1.0.0", "2.0.0"]) {
  const [ann, bob] = [await signUp(`ann${vsn[0]}`, vsn), await signUp(`bob${vsn[0]}`, vsn)];

  const kinds: string[] = [];
  const own = open(ann, `player:${ann.id}`).on("broadcast", { event: "notification" }, ({ payload }) => kinds.push(payload.kind));
  const [joined, intruded] = [subscribe(own), subscribe(open(bob, `player:${ann.id}`))];
  await until("the join", () => joined.includes("SUBSCRIBED"));
  await until("the refusal of another's channel", () => intruded.some(isRefusal));
  await call(bob, "send_friend_request", { nickname: ann.nickname });
  await until("the broadcast", () => kinds.includes("friend_request"));
  await call(ann, "answer_friend_request", { nickname: bob.nickname, accept: true });

  // In 2.0.0 this is a binary push. The hub reads it, and answers that no policy allows it.
  assert.equal(await own.send({ type: "broadcast", event: "notification", payload: { kind: "forged" } }), "error");

  const { topic } = (await call(ann, "mark_seen")) as { topic: string };
  const [shown, watched] = [ann, bob].map((player) => open(player, topic).on("presence", { event: "sync" }, () => {}));
  const [showing, watching] = [subscribe(shown), subscribe(watched)];
  await until("both joins", () => showing.includes("SUBSCRIBED") && watching.includes("SUBSCRIBED"));
  const statuses = (): string => Object.values(watched.presenceState<{ status: string }>()).flat().map((it) => it.status).join();
  for (const status of ["online", "away"]) {
    assert.equal(await shown.track({ status }), "ok");
    await until(status, () => statuses() === status);
  }
  assert.equal(await watched.track({ status: "online" }), "error");
  assert.equal(await shown.untrack(), "ok");
  await until("the leave", () => statuses() === "");

  await call(ann, "block_player", { nickname: bob.nickname });
  await until("the refusal of a blocked friend's rejoin", () => watching.some(isRefusal));
  assert.ok(!intruded.includes("SUBSCRIBED") && !kinds.includes("forged"));
  for (const { client } of [ann, bob]) {
    await client.removeAllChannels();
    await client.realtime.disconnect();
  }
}

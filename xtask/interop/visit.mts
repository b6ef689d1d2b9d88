// supabase-js, as a page would use it, against the hub whose URL and key are the arguments.
import assert from "node:assert/strict";
import { createClient, type SupabaseClient } from "@supabase/supabase-js";

const [url, key] = process.argv.slice(2);
const connect = (): SupabaseClient =>
  createClient(url, key, { auth: { persistSession: false, autoRefreshToken: false } });
const [ann, visitor] = [connect(), connect()];
const account = { email: "ann@example.org", password: "Correct-Horse-9" };

const signedUp = await ann.auth.signUp({ ...account, options: { data: { from: "js" } } });
assert.equal(signedUp.error, null);
assert.equal((await visitor.auth.signUp(account)).error?.code, "user_already_exists");
const wrong = await visitor.auth.signInWithPassword({ ...account, password: "no" });
assert.equal(wrong.error?.code, "invalid_credentials");
assert.equal((await ann.auth.signInWithPassword(account)).error, null);
assert.equal((await ann.auth.refreshSession()).error, null);
const { user } = (await ann.auth.getUser()).data;
assert.ok(user);
assert.equal(user.user_metadata.from, "js");

assert.equal((await ann.rpc("set_nickname", { nickname: "ann" })).status, 204);
const malformed = await ann.rpc("set_nickname", { nickname: "!" });
assert.deepEqual([malformed.status, malformed.error?.message], [400, "bad_nickname"]);
assert.equal((await visitor.rpc("get_profile", { nickname: "ann" })).data.id, user.id);
assert.deepEqual((await visitor.rpc("get_leaderboard")).data, []);
assert.equal((await visitor.rpc("get_my_wallet")).error?.code, "42501");

const path = `${user.id}/avatar.png`;
const bytes = new Uint8Array([137, 80, 78, 71, 0, 13, 10]);
const blob = new Blob([bytes], { type: "image/png" });
const avatars = ann.storage.from("avatars");
assert.equal((await avatars.upload(path, new Uint8Array(3), { contentType: "image/png" })).error, null);
assert.ok((await avatars.upload(path, blob)).error);
assert.equal((await avatars.upload(path, blob, { upsert: true })).error, null);
assert.ok((await visitor.storage.from("avatars").upload(path, blob, { upsert: true })).error);
const shown = await fetch(avatars.getPublicUrl(path).data.publicUrl);
assert.equal(shown.headers.get("content-type"), "image/png");
assert.deepEqual(new Uint8Array(await shown.arrayBuffer()), bytes);
assert.equal((await avatars.remove([path])).data?.length, 1);

assert.equal((await ann.auth.updateUser({ password: "Another-Horse-9" })).error, null);
assert.equal((await ann.auth.signOut()).error, null);

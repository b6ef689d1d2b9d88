// An overlay's settings are in its link's fragment, which a browser sends to no server.

const settings = new URLSearchParams(location.hash.slice(1));

export const key = settings.get("key")?.trim() ?? "";
export const isDemo = settings.has("demo");
export const isFrench = /^fr\b/i.test(settings.get("lang") ?? navigator.language);

addEventListener("hashchange", () => location.reload());

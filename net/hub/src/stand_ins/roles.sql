-- A request runs as `anon` or `authenticated`. `authenticator` can become either, and has no
-- rights of its own. `service_role` exists because the migrations name it.
do $$
declare
  role text;
begin
  foreach role in array array['anon', 'authenticated', 'service_role', 'authenticator'] loop
    continue when to_regrole(role) is not null;
    begin
      execute format('create role %I noinherit', role);
      if role = 'authenticator' then
        alter role authenticator login;
        grant anon, authenticated to authenticator;
      end if;
    exception when duplicate_object or unique_violation then
      -- Roles belong to the whole server, and another database has just made this one.
      null;
    end;
  end loop;
end $$;

-- Some of the columns of Supabase Auth's tables, under the same names and types and with no others,
-- so that rows dumped from here can be loaded there.
create schema if not exists auth;
grant usage on schema auth to anon, authenticated;

create table if not exists auth.users (
  -- Supabase looks for users under this instance and audience.
  instance_id uuid default '00000000-0000-0000-0000-000000000000',
  id uuid primary key default gen_random_uuid(),
  aud varchar(255) default 'authenticated',
  role varchar(255) default 'authenticated',
  email varchar(255) unique check (email = lower(email)),
  encrypted_password varchar(255),
  email_confirmed_at timestamptz,
  -- Supabase cannot read a user in whom one of these four strings is null.
  confirmation_token varchar(255) not null default '',
  recovery_token varchar(255) not null default '',
  email_change_token_new varchar(255) not null default '',
  email_change varchar(255) not null default '',
  confirmation_sent_at timestamptz,
  recovery_sent_at timestamptz,
  email_change_sent_at timestamptz,
  last_sign_in_at timestamptz,
  raw_app_meta_data jsonb default '{"provider": "email", "providers": ["email"]}',
  raw_user_meta_data jsonb default '{}',
  banned_until timestamptz,
  is_anonymous boolean not null default false,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);

create table if not exists auth.identities (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references auth.users on delete cascade,
  provider text not null,
  -- For the provider `email`, the user's id.
  provider_id text not null,
  identity_data jsonb not null,
  last_sign_in_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  unique (provider_id, provider)
);
create index if not exists identities_user on auth.identities (user_id);

create table if not exists auth.sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references auth.users on delete cascade,
  not_after timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index if not exists sessions_user on auth.sessions (user_id);

create table if not exists auth.refresh_tokens (
  id bigserial primary key,
  session_id uuid not null references auth.sessions on delete cascade,
  user_id varchar(255),
  token varchar(255) not null unique,
  parent varchar(255),
  revoked boolean not null default false,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index if not exists refresh_tokens_session on auth.refresh_tokens (session_id);

-- The claims of the request's token, which the gateway sets for each transaction.
create or replace function auth.jwt() returns jsonb language sql stable as $$
  select nullif(pg_catalog.current_setting('request.jwt.claims', true), '')::jsonb
$$;

create or replace function auth.uid() returns uuid language sql stable
return nullif(auth.jwt() ->> 'sub', '')::uuid;

create or replace function auth.role() returns text language sql stable
return auth.jwt() ->> 'role';

grant execute on function auth.jwt, auth.uid, auth.role to anon, authenticated;

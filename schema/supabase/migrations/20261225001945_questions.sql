-- `lower` knows only A to Z in a database with the C locale, as a hub's is.
create function private.folded(words text) returns text
language sql immutable set search_path = '' as $$
  select lower(translate(normalize(words),
    'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸĄĆČĎĘĚĞŁŃŇŐŘŚŞŠŤŮŰŹŻŽΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœÿąćčďęěğłńňőřśşšťůűźżžαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя'
  ))
$$;

-- Truth Roulette's public pool.
create table public.questions (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  pool text not null,
  text text not null,
  uses bigint not null default 0,
  created_at timestamptz not null default private.now(),
  hidden_at timestamptz
);
create unique index questions_once on public.questions (pool, private.folded(text));
create index questions_author on public.questions (player_id, created_at);

create table public.question_reports (
  question_id bigint not null references public.questions on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  primary key (question_id, player_id)
);
create index question_reports_player on public.question_reports (player_id);

alter table public.questions enable row level security;
alter table public.question_reports enable row level security;
create policy "its player reads" on public.questions for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.question_reports for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.questions, public.question_reports to authenticated;

create function private.question(q public.questions) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', q.id, 'pool', q.pool, 'text', q.text, 'uses', q.uses,
    'hidden', q.hidden_at is not null, 'author', (select nickname from public.profiles where id = q.player_id))
$$;

create function private.checked_pool(pool text, adult boolean) returns text
language plpgsql stable set search_path = '' as $$
begin
  pool := lower(private.plain(pool));
  perform private.require_one_of('pool', pool, '{clean,normal,hard}');
  if pool = 'hard' and adult is not true then
    raise 'adults_only' using errcode = 'PT403';
  end if;
  return pool;
end $$;

create function public.submit_question(pool text, text text, adult boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  theme text := private.checked_pool($1, adult);
  words text := private.checked_text('A question', private.one_line($2), 5, 200);
  q public.questions;
begin
  insert into public.questions (player_id, pool, text) values (me, theme, words) on conflict do nothing;
  if found and (
    select count(*) from public.questions
    where player_id = me and created_at > private.now() - interval '24 hours'
  ) > 20 then
    raise 'too_many_tries' using errcode = 'PT429', detail = 'At most 20 questions in 24 hours.';
  end if;
  select * into q from public.questions held
  where held.pool = theme and private.folded(held.text) = private.folded(words);
  if q.hidden_at is not null then
    raise 'question_hidden' using errcode = 'PT409';
  end if;
  return private.question(q);
end $$;

-- Guests draw too. A use is not counted for a banned caller, nor while another table is counting it.
create function public.draw_questions(pools text[], max_rows integer default 60, adult boolean default false)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  themes text[] := array(select private.checked_pool(pool, adult) from (select distinct unnest(pools)) p (pool));
  drawn bigint[] := array(
    select id from public.questions where pool = any (themes) and hidden_at is null
    order by random() limit least(greatest(coalesce(max_rows, 60), 1), 200)
  );
begin
  update public.questions set uses = uses + 1 where not private.is_banned(private.uid()) and id in (
    select id from public.questions where id = any (drawn) for no key update skip locked
  );
  return (
    select coalesce(jsonb_agg(private.question(q) order by array_position(drawn, id)), '[]')
    from public.questions q where id = any (drawn)
  );
end $$;

create function public.get_my_questions() returns jsonb
language sql stable set search_path = '' as $$
  select (
    select coalesce(jsonb_agg(private.question(q) order by id desc), '[]')
    from public.questions q where player_id = me
  )
  from private.caller() me
$$;

-- A table may have drawn from another club, or have a host who lies: so the app also says what it showed.
create function public.report_question(question_id bigint, text text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  perform from public.questions q
  where id = $1 and ($2 is null or private.folded(q.text) = private.folded(private.one_line($2))) for no key update;
  perform private.require_found(found, 'question');
  insert into public.question_reports values ($1, me) on conflict do nothing;
  if found then perform private.spend(me, 'question_reports', 50, '1 day'); end if;
  update public.questions set hidden_at = private.now()
  where id = $1 and hidden_at is null
    and (select count(*) from public.question_reports r where r.question_id = $1) >= 3;
end $$;

grant execute on function public.draw_questions to anon, authenticated;
grant execute on function private.question, public.submit_question, public.get_my_questions,
  public.report_question to authenticated;

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('avatars', 'avatars', true, 2 * 1024 * 1024, '{image/webp,image/jpeg,image/png}')
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;

-- Three names an account, so that the bucket is no place to keep files.
create function private.may_write_avatar(path text) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.profiles
    where id = private.uid() and banned_at is null and path ~ ('^' || id || '/avatar\.(webp|jpg|png)$')
  )
$$;

-- Anyone can fetch a file of a public bucket by its path. Only its owner can list it.
create policy "plafee: list one's avatar" on storage.objects for select to authenticated
  using (bucket_id = 'avatars' and (storage.foldername(name))[1] = (select auth.uid())::text);
create policy "plafee: upload one's avatar" on storage.objects for insert to authenticated
  with check (bucket_id = 'avatars' and private.may_write_avatar(name));
create policy "plafee: replace one's avatar" on storage.objects for update to authenticated
  using (bucket_id = 'avatars' and private.may_write_avatar(name));
create policy "plafee: remove one's avatar" on storage.objects for delete to authenticated
  using (bucket_id = 'avatars' and private.may_write_avatar(name));

create function private.show_avatar(player uuid, path text) returns void
language plpgsql set search_path = '' as $$
begin
  if path is not null and not (
    starts_with(path, player || '/')
    and exists (select from storage.objects where bucket_id = 'avatars' and name = path)
  ) then
    raise 'unknown_avatar' using errcode = 'PT404';
  end if;
  update public.profiles set avatar_path = path, avatar_set_at = private.now() where id = player;
end $$;

create function public.set_avatar(path text) returns void
language sql security definer set search_path = '' as $$
  select private.show_avatar(private.lock_caller(), path)
$$;

grant execute on function private.may_write_avatar, public.set_avatar to authenticated;

-- The pictures of trophies, badges, items and events.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('catalogue', 'catalogue', true, 1024 * 1024, '{image/png,image/jpeg,image/webp,image/gif}')
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;

create policy "plafee: admins keep the catalogue" on storage.objects for all to authenticated
  using (bucket_id = 'catalogue' and private.role_of((select auth.uid())) is not null)
  with check (
    bucket_id = 'catalogue' and private.role_of((select auth.uid())) is not null
    and name ~ '^[A-Za-z0-9_-]{1,64}\.(png|jpg|jpeg|webp|gif)$'
  );

create function private.check_image() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.image_path is distinct from old.image_path and new.image_path is not null
    and not exists (select from storage.objects where bucket_id = 'catalogue' and name = new.image_path)
  then
    raise 'bad_value' using errcode = 'PT400', detail = 'image_path is no file of the catalogue.';
  end if;
  return new;
end $$;

-- Supabase's storage writes the row under a role of its own, so the uploader is the row's owner.
create function private.journal_image() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := coalesce(private.uid(), (select id from public.profiles where id::text = new.owner_id));
begin
  if coalesce(new.bucket_id, old.bucket_id) = 'catalogue' then
    insert into public.admin_log (admin, action, target, details, admin_id) values (
      coalesce((select nickname from public.profiles where id = me), me::text, 'sql:' || session_user),
      case tg_op when 'DELETE' then 'delete_image' else 'upload_image' end, coalesce(new.name, old.name), '{}', me
    );
  end if;
  return null;
end $$;

create trigger plafee_journal_image after insert or update of name, version or delete on storage.objects
  for each row execute function private.journal_image();

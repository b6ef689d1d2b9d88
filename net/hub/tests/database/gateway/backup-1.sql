-- PLAFEE club backup, format 1
-- What `restore` itself relies on, without the migrations that a real backup carries.
\set ON_ERROR_STOP on
begin;
copy auth.users (id, email) from stdin;
7e0d7f8a-5d96-424f-bcc8-40f31bce72b2	ann@example.org
\.
update hub.keys set publishable = 'sb_publishable_golden';
commit;
-- End of the backup.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| plafee_room::fuzz::replay(bytes));

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| devilcity::fuzz_checks::shrink(bytes));

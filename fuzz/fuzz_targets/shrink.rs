#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| devilcity_fuzz::oracles::shrink(bytes));

//! Nothing is lost, and nothing else is harmed.

use crate::{Desk, collect};

#[test]
fn of_two_batches_into_one_folder_one_is_refused_and_the_other_is_whole() {
    for round in 0..6 {
        let desk = Desk::new();
        if round % 2 == 0 {
            desk.write("d/notes.txt", "");
        }
        let batch = |seed: usize| format!("gen --cols 3 --rows 3 --count 150 --seed {seed}");
        let codes = [0, 1]
            .map(|seed| {
                desk.devilcity(&batch(seed), &["--out", "d"])
                    .spawn()
                    .unwrap()
            })
            .map(|child| collect(child).code);
        assert!(codes == [0, 2] || codes == [2, 0], "{codes:?}");
        let stored: String = desk
            .list("d")
            .iter()
            .filter(|name| name.ends_with(".in"))
            .map(|name| desk.read(&format!("d/{name}")))
            .collect();
        assert_eq!(stored, desk.run(&batch(usize::from(codes[1] == 0))).out);
    }
}

#[test]
fn a_forced_suite_replaces_what_the_old_manifest_lists_and_nothing_else() {
    let desk = Desk::new();
    desk.write("s/mine.in", crate::SAMPLE);
    desk.run("suite --seed 1 --cols 1..4 --rows 1..4 --count 6 --out s")
        .says("wrote 6 tests");
    desk.run("suite --seed 2 --cols 1..4 --rows 1..4 --count 2 --out s --force")
        .says("also holds 1 other test");
    assert_eq!(
        desk.list("s"),
        [
            "01.in",
            "01.out",
            "02.in",
            "02.out",
            "manifest.json",
            "mine.in"
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_hang_up_that_was_ignored_at_the_start_stays_ignored() {
    let solver = "sh -c 'kill -HUP $PPID; sleep 0.2; echo 4'";
    Desk::new()
        .shell(&format!("nohup devilcity judge sample.in -- {solver}"))
        .exits(0)
        .says("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_job_of_the_shell_is_not_ended() {
    let desk = Desk::new();
    desk.shell(
        "set -m; (sleep 1; touch alive) >/dev/null 2>&1 & exec devilcity judge sample.in -- sh -c 'sleep 0.1; echo 4'",
    )
    .exits(0);
    crate::wait_until(|| desk.path("alive").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn memory_follows_the_data_in_a_zip_of_many_tiny_tests() {
    use std::io::Write;

    let desk = Desk::new();
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for number in 0..50_000 {
        writer.start_file(format!("{number}.in"), stored).unwrap();
        writer.write_all(b"1 1\n1\n").unwrap();
    }
    desk.write("many.zip", writer.finish().unwrap().into_inner());
    desk.shell("ulimit -v 200000; devilcity validate many.zip >/dev/null")
        .exits(0)
        .says("50000 inputs");
}

#[test]
fn a_forced_suite_drops_the_old_configuration_and_samples_and_keeps_an_edited_test() {
    let (desk, suite) = (
        Desk::new(),
        "suite --seed 1 --cols 1..4 --rows 1..4 --never-word=-1 --force --out s",
    );
    desk.run(&format!("{suite} --format syzoj --count 6 --samples 2"))
        .says("s.samples");
    let edited = desk
        .list("s")
        .into_iter()
        .rfind(|name| name.ends_with(".in"))
        .unwrap();
    desk.write(&format!("s/{edited}"), crate::SAMPLE);
    desk.run(&format!(
        "{suite} --format luogu --count 3 --samples 1 --header rows-cols"
    ));
    assert!(
        !desk.path("s/data.yml").exists() && desk.read(&format!("s/{edited}")) == crate::SAMPLE
    );
    assert_eq!(
        desk.list("s.samples"),
        ["manifest.json", "sample1.in", "sample1.out"]
    );
    desk.run("validate s.samples").exits(0);
}

#[cfg(unix)]
#[test]
fn a_batch_is_written_whole_when_the_reader_of_its_json_has_gone() {
    let desk = Desk::new();
    desk.shell("devilcity gen --seed 1 --count 40 --json --out d | head -c 1")
        .exits(0);
    assert_eq!(desk.list("d").len(), 2 * 40 + 1);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_not_replaced() {
    let desk = Desk::new();
    desk.write("real.svg", "");
    std::os::unix::fs::symlink("real.svg", desk.path("link.svg")).unwrap();
    desk.run("show sample.in --svg link.svg --force").exits(0);
    assert!(desk.path("link.svg").is_symlink() && desk.read("real.svg").contains("<svg"));
}
